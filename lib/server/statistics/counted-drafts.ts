import { setImmediate as breathe } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { viewFor } from '@/lib/draft/view';
import { choicesOf } from '@/lib/library/rates';
import { allOptions } from '@/lib/preset/preset';
import type { CountedDraft } from '@/lib/statistics/tally';
import type { Database } from '../db/open-database';
import { foldDraft, WHOLE_DRAFT } from '../drafts/load-draft';

/** As many as are read and folded in some ten milliseconds. */
const BATCH = 5;

// These only save work. A finished draft never changes, and which drafts count is asked of the database every time.
const remembered = new LRUCache<string, CountedDraft>({ max: 10_000 });
const offers = new LRUCache<string, CountedDraft['offered']>({ max: 100 });

/** Those of these drafts that are finished and public, by id. */
export async function countedDrafts(db: Database, ids: string[]): Promise<Map<string, CountedDraft>> {
  // Filtered here, as SQLite would otherwise prefer the index of all listed drafts to their key.
  const select = { id: true, listed: true, hidden: true, finishedAt: true };
  const rows = await db.draft.findMany({ where: { id: { in: ids } }, select });
  const counted = new Map<string, CountedDraft>();
  const unread: string[] = [];
  for (const { id } of rows.filter(({ listed, hidden, finishedAt }) => listed && !hidden && finishedAt)) {
    const known = remembered.get(id);
    if (known) counted.set(id, known);
    else unread.push(id);
  }
  while (unread.length > 0) {
    await breathe();
    const where = { id: { in: unread.splice(0, BATCH) } };
    for (const row of await db.draft.findMany({ where, include: WHOLE_DRAFT })) {
      const view = viewFor(foldDraft(row), 'spectator');
      const offered = offers.get(row.contentHash) ?? allOptions(view.preset);
      const draft = { choices: choicesOf(view), offered };
      offers.set(row.contentHash, offered);
      remembered.set(row.id, draft);
      counted.set(row.id, draft);
    }
  }
  return counted;
}
