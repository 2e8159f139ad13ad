import { setTimeout as sleep } from 'node:timers/promises';
import type { Socket } from 'socket.io-client';
import { writePreset } from '@/lib/captains-mode/write-preset';
import { decodeCivilisations } from '@/lib/captains-mode/civilisation-mask';
import {
  DEFAULT_CATEGORY,
  DEFAULT_POOL_ID,
  DEFAULT_POOL_NAME,
  SIDES,
  type Preset,
  type Side,
  type Turn,
} from '@/lib/preset/preset';
import { ask, PLAYERS, type Protocol } from './players';
import { usageOf } from './usage';

const AT_ONCE = 50;

/** The 53 that every version of Captains Mode knows. */
const OPTIONS = decodeCivilisations('e3e3fffffffefff') ?? [];

/** Six bans and fourteen picks, in the order ABBA. */
export const LOAD_PRESET: Preset = {
  name: 'Load test',
  pools: [{ id: DEFAULT_POOL_ID, name: DEFAULT_POOL_NAME, kind: 'civilisations', options: OPTIONS }],
  turns: Array.from({ length: 20 }, (_, index): Turn => {
    const owner = index % 4 === 0 || index % 4 === 3 ? 'host' : 'guest';
    const rest = { hidden: false, parallel: false, categories: [DEFAULT_CATEGORY], poolId: DEFAULT_POOL_ID };
    return { owner, executor: owner, action: index < 6 ? 'ban' : 'pick', exclusivity: 'global', ...rest };
  }),
  limits: [],
};

export interface Target {
  url: string;
  /** Without it, CPU and memory are not measured. */
  pid?: number;
}

export interface Load {
  drafts: number;
  spectators: number;
  /** The mean wait before each action, which is spread evenly from half of it to one and a half times. */
  thinkMs: number;
  captains?: Protocol;
  audience?: Protocol;
}

export interface LoadResult {
  actionsPerSecond: number;
  cpuMsPerAction: number;
  /** From a captain's sending to a spectator's receiving. */
  p50Ms: number;
  p99Ms: number;
  peakMb: number;
  errors: number;
}

/** Seats everyone first, then plays all the drafts at once. Only the playing is measured. */
export async function playLoad({ url, pid }: Target, load: Load): Promise<LoadResult> {
  const [captain, spectator] = [PLAYERS[load.captains ?? 'old'], PLAYERS[load.audience ?? 'old']];
  const sockets: Socket[] = [];
  const delays: number[] = [];
  let errors = 0;
  const optionAt = (turn: number): string => OPTIONS[turn]?.id ?? '';

  const tables = await inGroups(load.drafts, async () => {
    const body = JSON.stringify({ preset: writePreset(LOAD_PRESET) });
    const response = await fetch(`${url}/api/draft/new`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body,
    });
    const { draftId } = await response.json();
    const seats: Record<Side, Socket> = {
      host: await captain.connect(url, draftId),
      guest: await captain.connect(url, draftId),
    };
    sockets.push(seats.host, seats.guest);
    for (const side of SIDES) await captain.sit(seats[side], side);
    const sentAt: number[] = [];
    await inGroups(load.spectators, async () => {
      const socket = await spectator.connect(url, draftId);
      sockets.push(socket);
      let turn = 0;
      spectator.onChoice(socket, (option) => {
        if (option !== optionAt(turn)) errors++;
        delays.push(performance.now() - (sentAt[turn++] ?? NaN));
      });
    });
    return { seats, sentAt };
  });

  const [before, start] = [usageOf(pid), performance.now()];
  const played = await Promise.allSettled(
    tables.map(async ({ seats, sentAt }) => {
      for (const side of SIDES) await ask(seats[side], 'ready', {});
      for (const [index, turn] of LOAD_PRESET.turns.entries()) {
        if (load.thinkMs > 0) await sleep(load.thinkMs * (0.5 + Math.random()));
        sentAt[index] = performance.now();
        await captain.choose(turn.owner === 'host' ? seats.host : seats.guest, turn, index, optionAt(index));
      }
    }),
  );
  const actions = load.drafts * LOAD_PRESET.turns.length;
  for (let waited = 0; delays.length < actions * load.spectators && waited < 5000; waited++) await sleep(2);
  const seconds = (performance.now() - start) / 1000;
  // Storing the finished drafts is part of the cost.
  await sleep(500);
  const after = usageOf(pid);
  for (const socket of sockets) socket.disconnect();

  const sorted = Float64Array.from(delays).sort();
  const percentile = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? NaN;
  return {
    actionsPerSecond: actions / seconds,
    cpuMsPerAction: (after.cpuMs - before.cpuMs) / actions,
    p50Ms: percentile(0.5),
    p99Ms: percentile(0.99),
    peakMb: after.peakMb,
    errors:
      errors + played.filter(({ status }) => status === 'rejected').length + actions * load.spectators - delays.length,
  };
}

/** So that setting up does not flood the server's listening queue. */
async function inGroups<T>(count: number, job: () => Promise<T>): Promise<T[]> {
  const done: T[] = [];
  while (done.length < count)
    done.push(...(await Promise.all(Array.from({ length: Math.min(AT_ONCE, count - done.length) }, job))));
  return done;
}
