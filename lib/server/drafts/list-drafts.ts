import { viewFor, type DraftView } from '@/lib/draft/view';
import type { Prisma } from '@/prisma/generated/client';
import type { Database } from '../db/open-database';
import type { DraftHub } from './draft-hub';
import { foldDraft, WHOLE_DRAFT } from './load-draft';

const LIST_LENGTH = 12;
const LIVE_LIST_LENGTH = 60;

/** All as the audience sees them. */
export interface DraftLists {
  live: DraftView[];
  mine: DraftView[];
  recent: DraftView[];
  now: number;
}

export async function listDrafts(db: Database, hub: DraftHub, userId: string | undefined): Promise<DraftLists> {
  return {
    live: hub.listLive().slice(0, LIVE_LIST_LENGTH),
    mine: userId ? await list(db, { creatorId: userId }, { createdAt: 'desc' }) : [],
    recent: await list(db, { listed: true, finishedAt: { not: null } }, { finishedAt: 'desc' }),
    now: Date.now(),
  };
}

async function list(
  db: Database,
  where: Prisma.DraftWhereInput,
  orderBy: Prisma.DraftOrderByWithRelationInput,
): Promise<DraftView[]> {
  const rows = await db.draft.findMany({ where, orderBy, take: LIST_LENGTH, include: WHOLE_DRAFT });
  return rows.map((row) => viewFor(foldDraft(row), 'spectator'));
}
