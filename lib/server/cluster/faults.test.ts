import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { writePreset } from '@/lib/captains-mode/write-preset';
import { preset } from '@/lib/draft/testing/table';
import { viewFor } from '@/lib/draft/view';
import { DEFAULT_CLOCK } from '@/lib/preset/clock';
import { loadDraft } from '../drafts/load-draft';
import { post } from '../sockets/testing/clients';
import { hasPostgres, startPostgres } from '../testing/postgres';
import { startSite } from '../testing/site-process';
import { testDatabase } from '../testing/test-database';
import { stayToTheEnd } from './testing/stubborn-client';

// The full run: FAULT_KILLS=100 npx vitest run faults
const KILLS = Number(process.env.FAULT_KILLS ?? 3);
const RESTARTS = Math.ceil(KILLS / 10);
const DRAFTS_AT_ONCE = KILLS > 10 ? 30 : 8;
const PATIENCE_MS = 240_000 + KILLS * 20_000;

const OPTIONS = 'a b c d e f g h i j k l m n';
const TURNS = [
  'host ban',
  'guest ban',
  'host pick hidden parallel',
  'guest pick hidden',
  'none reveal-all',
  'guest pick',
  'host pick',
  'host snipe',
];
const BRISK = preset(TURNS, OPTIONS);
const UNPAUSED = preset(TURNS, OPTIONS, { clock: { ...DEFAULT_CLOCK, pauseOnDisconnect: false } });
const SLEEPY = preset(['host pick', 'guest pick', 'none ban'], OPTIONS, {
  clock: { ...DEFAULT_CLOCK, turnSeconds: 5 },
});

function seeded(seed: number) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

type Site = Awaited<ReturnType<typeof startSite>>;

async function runWithFaults(nodes: Site[], restartDatabase?: () => Promise<void>) {
  const [random, faultRandom] = [seeded(1), seeded(2)];
  const urls = nodes.map(({ url }) => url);
  const played: { draftId: string; sleepy: boolean; clients: Awaited<ReturnType<typeof stayToTheEnd>>[] }[] = [];
  let faulting = true;

  const tables = Array.from({ length: DRAFTS_AT_ONCE }, async (_, table) => {
    const rules = [BRISK, UNPAUSED, BRISK, SLEEPY][table % 4]!;
    while (faulting) {
      const url = urls[Math.floor(random() * urls.length)];
      const { draftId } = await post(`${url}/api/draft/new`, { preset: writePreset(rules) }).catch(() => ({}));
      if (!draftId) await sleep(300);
      else {
        const orders = { urls, draftId, random, sleepsOn: rules === SLEEPY ? [1] : [] };
        const clients = await Promise.all(
          (['host', 'guest', undefined] as const).map((side) => stayToTheEnd({ ...orders, side })),
        );
        played.push({ draftId, sleepy: rules === SLEEPY, clients });
      }
    }
  });

  for (let kill = 0; kill < KILLS; kill++) {
    await sleep(1000 + faultRandom() * 3000);
    const victim = nodes[Math.floor(faultRandom() * nodes.length)]!;
    await victim.kill('SIGKILL');
    await victim.relaunch();
    if (kill % Math.floor(KILLS / RESTARTS) === 1) await restartDatabase?.();
  }
  faulting = false;
  await Promise.all(tables);

  const db = await testDatabase(nodes[0]);
  let choices = 0;
  for (const { draftId, sleepy, clients } of played) {
    const draft = (await loadDraft(db, draftId))!;
    expect(draft.events.map(({ turn }) => turn).sort()).toEqual(draft.preset.turns.map((_, index) => index));
    for (const { view, acknowledged } of clients) {
      expect(view).toEqual(JSON.parse(JSON.stringify(viewFor(draft, view.viewer))));
      expect(new Set(acknowledged.map(({ turn }) => turn)).size).toBe(acknowledged.length);
      for (const choice of acknowledged)
        expect(draft.events).toContainEqual(expect.objectContaining({ ...choice, method: 'captain' }));
      choices += acknowledged.length;
    }
    const timedOut = draft.events
      .filter((event) => event.type === 'choice' && event.method === 'timeout')
      .map(({ turn }) => turn);
    if (sleepy) expect(timedOut).toContain(1);
    else expect(timedOut).toEqual([]);
  }
  expect(await db.draft.count({ where: { finishedAt: { not: null } } })).toBe(played.length);
  expect(played.length).toBeGreaterThanOrEqual(DRAFTS_AT_ONCE);
  console.log(`${KILLS} kills: ${played.length} drafts finished, with ${choices} acknowledged choices.`);
}

test.skipIf(!hasPostgres)(
  'two nodes are killed and PostgreSQL restarted under load: no choice is lost or doubled, and no turn is forfeited',
  async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.stop);
    const nodes = await Promise.all([1, 2].map(() => startSite({ env: { DATABASE_URL: postgres.url } })));
    for (const node of nodes) onTestFinished(node.stop);
    await runWithFaults(nodes, async () => {
      await postgres.crash();
      await sleep(1500);
      await postgres.start();
    });
  },
  PATIENCE_MS,
);

test(
  'and so with one node on SQLite',
  async () => {
    const node = await startSite({ env: { DATABASE_URL: '' } });
    onTestFinished(node.stop);
    await runWithFaults([node]);
  },
  PATIENCE_MS,
);
