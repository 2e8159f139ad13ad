import { setImmediate } from 'node:timers/promises';
import type { DraftView } from '@/lib/draft/view';
import { choicesOf, rateOptions, type CountedDraft, type PresetRates } from '@/lib/library/rates';
import { allOptions } from '@/lib/preset/preset';
import type { Database } from '../db/open-database';
import { listFinishedDrafts } from '../drafts/list-drafts';
import type { StoredPreset } from './get-preset';

/** Enough to bring a rate within a few points, and few enough to follow the game's balance patches. */
export const SAMPLE_SIZE = 500;

const RECENT = 6;
const BATCH = 5;
const REMEMBERED_PRESETS = 50;

interface Sample {
  /** By id. A draft that was reopened and has finished again is counted afresh. */
  drafts: Map<string, CountedDraft & { finishedAt?: number }>;
  complete: boolean;
}

/** Only saves work: which drafts count is asked of the database every time. The least recently used comes first. */
const samples = new Map<string, Promise<Sample | undefined>>();

/** The latest finished public drafts of any version of a preset, as the audience sees them. */
export async function recentDraftsOf(db: Database, { id }: StoredPreset): Promise<DraftView[]> {
  return loadViews(db, await latestDrafts(db, id, RECENT));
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
  const latest = await latestDrafts(db, presetId, SAMPLE_SIZE + 1);
  const drafts: Sample['drafts'] = new Map();
  const unread: DraftRow[] = [];
  for (const row of latest.slice(0, SAMPLE_SIZE)) {
    const counted = known?.drafts.get(row.id);
    if (counted && counted.finishedAt === row.finishedAt?.getTime()) drafts.set(row.id, counted);
    else unread.push(row);
  }

  const offers = new Map<string, string[]>();
  while (unread.length > 0) {
    await setImmediate();
    const rows = unread.splice(0, BATCH);
    for (const view of await loadViews(db, rows)) {
      const ids = allOptions(view.preset).map(({ id }) => id);
      const key = JSON.stringify(ids);
      const offered = offers.get(key) ?? ids;
      offers.set(key, offered);
      const finishedAt = rows.find(({ id }) => id === view.id)?.finishedAt?.getTime();
      drafts.set(view.id, { choices: choicesOf(view), offered, finishedAt });
    }
  }
  return { drafts, complete: latest.length <= SAMPLE_SIZE };
}

interface DraftRow {
  id: string;
  finishedAt: Date | null;
}

function latestDrafts(db: Database, presetId: string, take: number): Promise<DraftRow[]> {
  return db.draft.findMany({
    // Given `listed: true`, SQLite may walk the index of all listed drafts in place of this preset's.
    where: { presetId, listed: { not: false }, finishedAt: { not: null } },
    orderBy: { finishedAt: 'desc' },
    take,
    select: { id: true, finishedAt: true },
  });
}

function loadViews(db: Database, rows: DraftRow[]): Promise<DraftView[]> {
  return listFinishedDrafts(db, { id: { in: rows.map(({ id }) => id) } }, { take: rows.length });
}
