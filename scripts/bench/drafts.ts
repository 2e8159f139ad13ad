import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { startSite } from '@/lib/server/testing/site-process';
import { median, type Figure } from './figure';
import { playLoad, type Load, type LoadResult, type Target } from './load/play-load';

export interface DraftOptions {
  /** Another Captains Mode server, against which the targets are set. */
  other?: Target;
  /** Each figure of the two short loads is the median of this many runs. */
  runs: number;
}

const BUSY: Load = { drafts: 500, spectators: 3, thinkMs: 0 };
const PACED: Load = { ...BUSY, thinkMs: 2000 };
const CROWD: Load = { drafts: 1, spectators: 2000, thinkMs: 500 };
const OWN = { captains: 'own', audience: 'own' } as const;

/** Every server first plays this unmeasured, so that none is measured while it compiles. */
const WARM_UP: Load = { ...BUSY, drafts: 100 };

export async function* measureDrafts({ other, runs }: DraftOptions): AsyncGenerator<Figure> {
  const site = await startSite();
  const relay = fork(new URL('load/relay.ts', import.meta.url));
  try {
    const [{ port }] = (await once(relay, 'message')) as [AddressInfo];
    const floor = { url: `http://127.0.0.1:${port}`, pid: relay.pid };
    for (const target of [site, floor, other]) if (target) await playLoad(target, WARM_UP);
    await playLoad(site, { ...WARM_UP, ...OWN });

    const cases = [
      { name: '500 x 3', load: BUSY, runs, cpu: 0.7, speed: 1.3 },
      { name: '500 x 3, 2 s', load: PACED, runs: 1, cpu: 0.7, p99: 1, own: OWN },
      { name: '1 x 2000', load: CROWD, runs, p99: 1, own: { audience: 'own' } as const },
    ];
    for (const { name, load, runs, cpu, speed, p99, own } of cases) {
      const entrants: [string, Target | undefined, Load][] = [
        ['other', other, load],
        ['relay', floor, load],
        ['ours', site, load],
        ['ours, own protocol', own && site, { ...load, ...own }],
      ];
      const results = await takeTurns(entrants, runs);
      for (const [who, result] of results) {
        yield* figuresOf(`${name}, ${who}`, result, load);
        const base = results.get('other');
        if (!base || !who.startsWith('ours')) continue;
        const ratio = (key: keyof LoadResult, label: string): Figure => ({
          name: `${name}, ${who}: ${label} / other`,
          value: result[key] / base[key],
        });
        if (other?.pid) yield { ...ratio('cpuMsPerAction', 'CPU'), limit: who === 'ours' ? cpu : 0.5 };
        yield speed
          ? { ...ratio('actionsPerSecond', 'actions a second'), least: speed }
          : { ...ratio('p99Ms', 'p99'), limit: p99 };
      }
    }
  } finally {
    relay.kill();
    await site.stop();
  }
}

export async function* measureManyDrafts(): AsyncGenerator<Figure> {
  const site = await startSite();
  try {
    await playLoad(site, WARM_UP);
    const load = { drafts: 500, spectators: 1, thinkMs: 5000 };
    const few = await playLoad(site, load);
    yield* figuresOf('500 x 1, 5 s', few, load);
    const many = await playLoad(site, { ...load, drafts: 5000 });
    yield* figuresOf('5000 x 1, 5 s', many, load);
    yield { name: '5000 x 1, 5 s: peak MB', value: many.peakMb, limit: 1024 };
    yield { name: '5000 x 1, 5 s: CPU / that at 500', value: many.cpuMsPerAction / few.cpuMsPerAction, limit: 1.5 };
  } finally {
    await site.stop();
  }
}

/** The servers alternate, so that a change in the machine's speed falls on all alike. */
async function takeTurns(
  entrants: [string, Target | undefined, Load][],
  runs: number,
): Promise<Map<string, LoadResult>> {
  const all = new Map<string, LoadResult[]>();
  for (let run = 0; run < runs; run++) {
    for (const [who, target, load] of entrants)
      if (target) all.set(who, [...(all.get(who) ?? []), await playLoad(target, load)]);
  }
  return new Map(
    [...all].map(([who, results]) => {
      const of = (key: keyof LoadResult): number => median(results.map((result) => result[key]));
      const errors = results.reduce((sum, result) => sum + result.errors, 0);
      return [
        who,
        {
          actionsPerSecond: of('actionsPerSecond'),
          cpuMsPerAction: of('cpuMsPerAction'),
          p50Ms: of('p50Ms'),
          p99Ms: of('p99Ms'),
          peakMb: of('peakMb'),
          errors,
        },
      ];
    }),
  );
}

function figuresOf(name: string, result: LoadResult, { thinkMs }: Load): Figure[] {
  return [
    { name: `${name}: ms of CPU an action`, value: result.cpuMsPerAction },
    ...(thinkMs === 0 ? [{ name: `${name}: actions a second`, value: result.actionsPerSecond }] : []),
    { name: `${name}: act to spectator p50, ms`, value: result.p50Ms },
    { name: `${name}: act to spectator p99, ms`, value: result.p99Ms },
    { name: `${name}: errors`, value: result.errors, limit: 0 },
  ];
}
