import type { Actor } from '@/lib/admin/act';
import { paged, type Paged } from '@/lib/admin/paging';
import { DONE, textProblem, type Outcome } from '@/lib/admin/problem';
import { publicPath, type HideableKind, type Hiding, type Target } from '@/lib/admin/target';
import type { Hiding as Row } from '@/prisma/generated/client';
import { isUniqueViolation } from '../db/errors';
import type { Database } from '../db/open-database';
import { findTarget } from './find-target';
import { markHidden } from './mark-hidden';
import { recordAct } from './record-act';

/** A large tournament has thousands of drafts. */
const LONG = { maxWait: 30_000, timeout: 30_000 };

/** Deletes nothing. A tournament takes its matches and drafts with it. */
export async function hide(db: Database, actor: Actor, target: Target<HideableKind>, why: string): Promise<Outcome> {
  const problem = textProblem(why);
  if (problem) return { problem };
  const found = await findTarget(db, target);
  if (!found) return { problem: 'not-found' };
  const { kind, id: targetId, name, ownerId } = found;
  const reason = why.trim();
  try {
    await db.$transaction(async (tx) => {
      await tx.hiding.create({ data: { kind, targetId, name, ownerId, reason } });
      await markHidden(tx, target, true);
      await recordAct(tx, actor, { type: 'hidden', subject: name, detail: `${publicPath(target)}\n${reason}` });
    }, LONG);
    return DONE;
  } catch (error) {
    if (isUniqueViolation(error)) return { problem: 'already-hidden' };
    throw error;
  }
}

/** Undoes one hiding, and no other. */
export function show(db: Database, actor: Actor, target: Target<HideableKind>): Promise<Outcome> {
  const where = { kind: target.kind, targetId: target.id };
  return db.$transaction(async (tx): Promise<Outcome> => {
    const row = await tx.hiding.findFirst({ where });
    if (!row || (await tx.hiding.deleteMany({ where })).count === 0) return { problem: 'not-hidden' };
    await markHidden(tx, target, false);
    await recordAct(tx, actor, { type: 'shown', subject: row.name, detail: publicPath(target) });
    return DONE;
  }, LONG);
}

function readHiding({ kind, targetId, name, reason, createdAt }: Row): Hiding {
  return { kind: kind as HideableKind, id: targetId, name, reason, createdAt };
}

/** With `ownerId`, only if the thing is that user's. */
export async function getHiding(db: Database, { kind, id }: Target, ownerId?: string): Promise<Hiding | null> {
  const row = await db.hiding.findFirst({ where: { kind, targetId: id, ownerId } });
  return row && readHiding(row);
}

/** The newest first: all, or one owner's. */
export function listHidings(db: Database, page = 1, ownerId?: string): Promise<Paged<Hiding>> {
  const orderBy = [{ createdAt: 'desc' as const }, { targetId: 'asc' as const }];
  return paged(page, async (range) =>
    (await db.hiding.findMany({ ...range, where: { ownerId }, orderBy })).map(readHiding),
  );
}
