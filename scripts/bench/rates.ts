import { allOptions } from '@/lib/preset/preset';
import type { Database } from '@/lib/server/db/open-database';
import { createPreset } from '@/lib/server/presets/create-preset';
import { getPreset } from '@/lib/server/presets/get-preset';
import { ratesOf, recentDraftsOf, SAMPLE_SIZE } from '@/lib/server/presets/preset-drafts';
import { playedDraft } from '@/lib/server/presets/testing/played-draft';
import { STARTER_PRESETS } from '@/prisma/starter-presets';
import { cpuTime } from './cpu-time';
import { withScratchDatabase } from './scratch-database';
import type { Figure } from './figure';

const DRAFTS = 50_000;
const WARM_UPS = 30;
const STALL_LIMIT_MS = 50;

/** The drafts and rates of a preset's page, when the preset has 50,000 finished drafts of twenty turns. */
export function measureRates(): Promise<Figure[]> {
  return withScratchDatabase(measure);
}

async function measure(db: Database): Promise<Figure[]> {
  const preset = STARTER_PRESETS.bo5_civs_open;
  const stored = preset && (await getPreset(db, await createPreset(db, { preset })));
  if (!stored) throw new Error('The starter to measure with is missing.');
  const choices = allOptions(preset).map(({ id }) => id);
  const first = await playedDraft(db, { preset, presetId: stored.id }, choices.slice(0, preset.turns.length));
  // A running site has compiled this code long before.
  for (let run = 0; run < WARM_UPS; run++) await Promise.all([recentDraftsOf(db, stored), ratesOf(db, stored)]);
  await db.$executeRaw`
    WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < ${DRAFTS - 1})
    INSERT INTO Draft (id, contentHash, presetId, setup, listed, createdAt, finishedAt)
    SELECT 'copy' || n, contentHash, presetId, setup, listed, createdAt, finishedAt FROM copy, Draft WHERE id = ${first}`;
  await db.$executeRaw`
    INSERT INTO DraftEntry (draftId, seq, body)
    SELECT id, seq, body FROM Draft CROSS JOIN DraftEntry WHERE draftId = ${first} AND id <> ${first}`;

  const view = async (): Promise<void> => {
    await recentDraftsOf(db, stored);
    if ((await ratesOf(db, stored)).drafts !== SAMPLE_SIZE) throw new Error('The drafts were not counted.');
  };
  const [cold, warm] = [await cpuOf(view), await cpuOf(view)];
  return [
    { name: 'Rates, first view, CPU ms', value: cold.total },
    { name: 'Rates, longest stall, ms', value: cold.longest, limit: STALL_LIMIT_MS },
    { name: 'Rates, later view, CPU ms', value: warm.total, limit: STALL_LIMIT_MS },
  ];
}

/**
 * In all, and the most between two turns of the event loop. CPU time takes in V8's other threads and the clock other
 * processes, so each overstates a turn, and the smaller counts.
 */
export async function cpuOf(work: () => Promise<void>): Promise<{ total: number; longest: number }> {
  const now = (): { cpu: number; clock: number } => ({ cpu: cpuTime(), clock: performance.now() });
  const start = now();
  let [last, longest] = [start, 0];
  const turn = (): void => {
    const { cpu, clock } = now();
    longest = Math.max(longest, Math.min(cpu - last.cpu, clock - last.clock));
    last = { cpu, clock };
    next = setImmediate(turn);
  };
  let next = setImmediate(turn);
  await work();
  clearImmediate(next);
  turn();
  clearImmediate(next);
  return { total: last.cpu - start.cpu, longest };
}
