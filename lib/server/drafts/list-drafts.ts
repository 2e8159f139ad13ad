import { summarise, type DraftSummary } from '@/lib/draft/summary';
import { viewFor, type DraftView } from '@/lib/draft/view';
import type { Prisma } from '@/prisma/generated/client';
import type { Database } from '../db/open-database';
import { keyset } from './keyset';
import { foldDraft, WHOLE_DRAFT } from './load-draft';

export interface Paging {
  take: number;
  /** The id of the last draft of the page before. */
  after?: string;
}

/** The drafts of a hidden preset keep their links, but would show its name in every list. */
export const PUBLIC_RESULTS: Prisma.DraftWhereInput = {
  listed: true,
  hidden: false,
  finishedAt: { not: null },
  NOT: { preset: { hidden: true } },
};

/** Public drafts that were played to the end, the latest first, as the audience sees them. */
export function listFinishedDrafts(db: Database, where: Prisma.DraftWhereInput, paging: Paging): Promise<DraftView[]> {
  return list(db, { ...where, ...PUBLIC_RESULTS }, 'finishedAt', paging);
}

/** The drafts that a user created or took a seat in, private ones too, the newest first. */
export async function listDraftsOf(db: Database, userId: string, paging: Paging): Promise<DraftView[]> {
  const seats = await db.draftCaptain.findMany({
    where: { userId },
    select: { draftId: true },
    orderBy: { createdAt: 'desc' },
    take: 500,
  });
  return list(
    db,
    { OR: [{ creatorId: userId }, { id: { in: seats.map(({ draftId }) => draftId) } }] },
    'createdAt',
    paging,
  );
}

export async function summariseDrafts(db: Database, ids: string[]): Promise<DraftSummary[]> {
  return (await list(db, { id: { in: ids } }, 'createdAt', { take: ids.length })).map(summarise);
}

async function list(
  db: Database,
  where: Prisma.DraftWhereInput,
  by: 'finishedAt' | 'createdAt',
  { take, after }: Paging,
): Promise<DraftView[]> {
  const last = after === undefined ? undefined : await db.draft.findFirst({ where: { AND: [where, { id: after }] } });
  if (last === null) return [];
  const { following, orderBy } = keyset(by, 'desc', last);
  const rows = await db.draft.findMany({
    where: { hidden: false, AND: [where, following] },
    orderBy,
    take,
    include: WHOLE_DRAFT,
  });
  return rows.map((row) => viewFor(foldDraft(row), 'spectator'));
}
