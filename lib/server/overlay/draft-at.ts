import type { Entry } from '@/lib/draft/log';
import { viewFor, type DraftView } from '@/lib/draft/view';
import type { Frame, Result } from '@/lib/overlay/frame';
import type { Database } from '../db/open-database';
import { foldDraft, WHOLE_DRAFT } from '../drafts/load-draft';
import type { Cutoff } from './cutoff';

/** The draft as the audience saw it then. `unborn` if it was made later, and null if there is none. */
export async function draftAt(db: Database, id: string, cutoff: Cutoff): Promise<DraftView | 'unborn' | null> {
  const row = await db.draft.findUnique({ where: { id, hidden: false }, include: WHOLE_DRAFT });
  if (!row) return null;
  if (!cutoff.admits(row.createdAt.getTime())) return 'unborn';
  const entries = cutoff.take(row.entries.map(({ body }) => ({ body, at: (JSON.parse(body) as Entry).at })));
  return withChosenOptions(viewFor(foldDraft({ ...row, entries }), 'spectator'));
}

export async function marksAt(db: Database, draftId: string, cutoff: Cutoff): Promise<Frame['marks']> {
  const rows = await db.draftMark.findMany({ where: { draftId }, orderBy: { id: 'asc' } });
  const log = cutoff.take(rows.map((row) => ({ ...row, at: row.at.getTime() })));
  const latest = new Map(log.map(({ turn, result }) => [turn, result]));
  return Object.fromEntries([...latest].filter((mark): mark is [number, Result] => mark[1] !== null));
}

/** A preset may have thousands of options, and every frame is sent whole. */
function withChosenOptions(view: DraftView): DraftView {
  const chosen = new Set(view.events.flatMap((event) => (event.type === 'choice' ? event.option : [])));
  const pools = view.preset.pools.map((pool) => ({
    ...pool,
    options: pool.options.filter(({ id }) => chosen.has(id)),
  }));
  return { ...view, preset: { ...view.preset, pools } };
}
