import { setImmediate } from 'node:timers/promises';
import { summarise, type DraftSummary } from '@/lib/draft/summary';
import { viewFor } from '@/lib/draft/view';
import { choicesOf, rateOptions, type CountedDraft, type PresetRates } from '@/lib/library/rates';
import { allOptions } from '@/lib/preset/preset';
import type { Database } from '../db/open-database';
import { listFinishedDrafts } from '../drafts/list-drafts';
import { foldDraft, WHOLE_DRAFT } from '../drafts/load-draft';
import type { StoredPreset } from './get-preset';

/** Enough to bring a rate within a few points, and few enough to follow the game's balance patches. */
export const SAMPLE_SIZE = 500;

const RECENT = 6;
const BATCH = 5;
const REMEMBERED_PRESETS = 50;

interface Sample {
  /** By id. A finished draft never changes. */
  drafts: Map<string, CountedDraft>;
  complete: boolean;
}

/** Only saves work: which drafts count is asked of the database every time. The least recently used comes first. */
const samples = new Map<string, Promise<Sample | undefined>>();

/** The latest finished public drafts of any version of a preset, as the audience sees them. */
export async function recentDraftsOf(db: Database, { id }: StoredPreset): Promise<DraftSummary[]> {
  return (await listFinishedDrafts(db, { presetId: id }, { take: RECENT })).map(summarise);
}

/** What the captains chose in the latest finished public drafts of any version, among this version's options. */
export async function ratesOf(db: Database, { id, preset }: StoredPreset): Promise<PresetRates> {
  // Visitors who come together queue up, so that each draft is read once.
  const refreshing = Promise.resolve(samples.get(id)).then((known) => refresh(db, id, known));
  samples.delete(id);
  samples.set(
    id,
    refreshing.catch(() => undefined),
  );
  for (const stale of [...samples.keys()].slice(0, -REMEMBERED_PRESETS)) samples.delete(stale);

  const { drafts, complete } = await refreshing;
  return { drafts: drafts.size, complete, options: rateOptions(allOptions(preset), [...drafts.values()]) };
}

async function refresh(db: Database, presetId: string, known: Sample | undefined): Promise<Sample> {
  const latest = await db.draft.findMany({
    where: { presetId, listed: true, hidden: false, finishedAt: { not: null } },
    orderBy: { finishedAt: 'desc' },
    take: SAMPLE_SIZE + 1,
    select: { id: true },
  });
  const drafts: Sample['drafts'] = new Map();
  const unread: string[] = [];
  for (const { id } of latest.slice(0, SAMPLE_SIZE)) {
    const counted = known?.drafts.get(id);
    if (counted) drafts.set(id, counted);
    else unread.push(id);
  }

  const offers = new Map<string, string[]>();
  while (unread.length > 0) {
    await setImmediate();
    for (const row of await db.draft.findMany({
      where: { id: { in: unread.splice(0, BATCH) } },
      include: WHOLE_DRAFT,
    })) {
      const view = viewFor(foldDraft(row), 'spectator');
      const offered = offers.get(row.contentHash) ?? allOptions(view.preset).map(({ id }) => id);
      offers.set(row.contentHash, offered);
      drafts.set(row.id, { choices: choicesOf(view), offered });
    }
  }
  return { drafts, complete: latest.length <= SAMPLE_SIZE };
}
