import type { HideableKind, Target } from '@/lib/admin/target';
import type { Prisma } from '@/prisma/generated/client';
import { inPieces } from '../tournaments/in-pieces';
import { draftsOfTournaments, tournamentOfDraft } from './tournament-drafts';

type Tx = Prisma.TransactionClient;

/** Makes the `hidden` columns follow from a `Hiding` row that this transaction has added or removed. */
export async function markHidden(tx: Tx, { kind, id }: Target<HideableKind>, hidden: boolean): Promise<void> {
  if (kind === 'preset') await tx.preset.updateMany({ where: { id }, data: { hidden } });
  else if (kind === 'picture') await tx.picture.updateMany({ where: { hash: id }, data: { hidden } });
  else if (kind === 'draft') await markDrafts(tx, [id], hidden, await isInHiddenTournament(tx, id));
  else {
    // Raising the version makes a change that is under way try again, so no draft is opened unseen.
    await tx.tournament.updateMany({ where: { id }, data: { hidden, version: { increment: 1 } } });
    const own = await tx.hiding.findMany({ where: { kind: 'draft' }, select: { targetId: true } });
    const separately = new Set(own.map(({ targetId }) => targetId));
    const drafts = (await draftsOfTournaments(tx, [id])).filter((draftId) => !separately.has(draftId));
    await markDrafts(tx, drafts, hidden);
  }
}

/** Locks the tournament, so that an act on it and one on its draft take turns. */
async function isInHiddenTournament(tx: Tx, draftId: string): Promise<boolean> {
  const id = await tournamentOfDraft(tx, draftId);
  if (!id) return false;
  return (await tx.tournament.update({ where: { id }, data: { version: { increment: 0 } } })).hidden;
}

async function markDrafts(tx: Tx, ids: string[], hidden: boolean, hiddenAnyway = false): Promise<void> {
  const presets = new Set<string>();
  await inPieces(ids, async (piece) => {
    const rows = await tx.draft.updateManyAndReturn({
      where: { id: { in: piece } },
      data: { hidden: hidden || hiddenAnyway },
      select: { presetId: true },
    });
    for (const { presetId } of rows) if (presetId) presets.add(presetId);
  });
  for (const presetId of [...presets].sort()) await recountDrafts(tx, presetId);
}

async function recountDrafts(tx: Tx, id: string): Promise<void> {
  // Locks the preset, so that a draft which ends meanwhile is counted once.
  await tx.preset.updateMany({ where: { id }, data: { draftCount: { increment: 0 } } });
  const counted = { presetId: id, listed: true, hidden: false, finishedAt: { not: null } };
  await tx.preset.updateMany({ where: { id }, data: { draftCount: await tx.draft.count({ where: counted }) } });
}
