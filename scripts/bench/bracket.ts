import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase } from '@/lib/server/db/open-database';
import { DraftHub } from '@/lib/server/drafts/draft-hub';
import { runMatchCommand } from '@/lib/server/matches/run-match-command';
import { startSite } from '@/lib/server/testing/site-process';
import { createTournament } from '@/lib/server/tournaments/create-tournament';
import { runTournamentCommand } from '@/lib/server/tournaments/run-tournament-command';
import { TournamentHub } from '@/lib/server/tournaments/tournament-hub';
import { DEFAULT_FORMAT } from '@/lib/tournament/format';
import { MAX_ENTRANTS } from '@/lib/tournament/limits';
import type { Reply } from '@/lib/tournament/refusal';
import { PROJECT_ROOT } from '../project-root';
import { cpuTime } from './cpu-time';
import { median, type Figure } from './figure';

const ORGANISER = { userId: 'organiser', device: null };
const BRACKETS = 5;
const WARM_UPS = 3;
const REQUESTS = 11;
const STALL_LIMIT_MS = 50;
const WAIT_LIMIT_MS = 100;

interface Cost {
  ms: number;
  cpu: number;
  stall: number;
  /** The most CPU time between two ticks, which other programs on the machine do not inflate. */
  cpuStall: number;
  wait: number;
}

/** Double eliminations of the largest size, on the database of a running site. Each figure is a median. */
export async function measureBracket(): Promise<Figure[]> {
  const site = await startSite();
  const db = await openDatabase(site, PROJECT_ROOT);
  try {
    const hub = new TournamentHub(db, new DraftHub(db));
    await db.user.create({ data: { id: ORGANISER.userId, name: 'Organiser', nameKey: 'organiser' } });
    const starts: Cost[] = [];
    let id = '';
    for (let run = 0; run < BRACKETS; run++) {
      id = await fullTournament(hub);
      starts.push(await costOf(hub, () => runTournamentCommand(hub, id, ORGANISER, { type: 'start' })));
    }

    const results: number[] = [];
    const ready = await db.match.findMany({ where: { tournamentId: id, status: 'ready' }, select: { id: true } });
    const game = { map: null, civs: { a: [], b: [] }, winner: 'a' as const };
    for (const match of ready) {
      results.push(
        await timed(async () =>
          accepted(await runMatchCommand(hub, match.id, ORGANISER, { type: 'decide', revision: 1, game })),
        ),
      );
    }
    const correction = await costOf(hub, () =>
      runMatchCommand(hub, ready[0]?.id ?? '', ORGANISER, {
        type: 'rule',
        revision: 2,
        games: [{ ...game, winner: 'b' }],
        ruling: null,
        note: '',
      }),
    );

    const pages: number[] = [];
    for (let run = 0; run < WARM_UPS + REQUESTS; run++)
      pages.push(await timed(() => readPage(`${site.url}/tournament/${id}`)));
    return [
      { name: '512-entrant bracket created, ms', value: median(starts.map(({ ms }) => ms)), limit: 2000 },
      { name: '  of CPU, ms', value: median(starts.map(({ cpu }) => cpu)) },
      { name: '  longest stall, ms of CPU', value: median(starts.map(({ cpuStall }) => cpuStall)) },
      {
        name: '  longest event-loop stall, ms',
        value: median(starts.map(({ stall }) => stall)),
        limit: STALL_LIMIT_MS,
      },
      {
        name: '  longest wait of another commit, ms',
        value: median(starts.map(({ wait }) => wait)),
        limit: WAIT_LIMIT_MS,
      },
      { name: '  a result advanced, ms', value: median(results) },
      { name: '  a correction worked out, ms', value: correction.ms },
      { name: '  its longest stall, ms of CPU', value: correction.cpuStall },
      { name: '  the page served, ms', value: median(pages.slice(WARM_UPS)), limit: 300 },
    ];
  } finally {
    await db.$disconnect();
    await site.stop();
  }
}

async function fullTournament(hub: TournamentHub): Promise<string> {
  const { tournamentId } = accepted(
    await createTournament(hub.db, ORGANISER, {
      name: 'Benchmark',
      description: '',
      listed: true,
      hostRule: 'toss',
      teamSize: 1,
      format: { ...DEFAULT_FORMAT, kind: 'double' },
      rules: { bestOf: 1, playAll: false, firstMap: null, presets: { map: null, civ: null } },
    }),
  );
  const entrants = Array.from({ length: MAX_ENTRANTS }, (_, index) => ({
    name: `Player ${index}`,
    members: [],
    account: '',
  }));
  accepted(await runTournamentCommand(hub, tournamentId, ORGANISER, { type: 'add-entrants', entrants }));
  return tournamentId;
}

/** While the job runs, a 1 ms timer watches the event loop, and a small write stands in for a live draft's commits. */
async function costOf({ db }: TournamentHub, job: () => Promise<Reply>): Promise<Cost> {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  // The monitor records nothing before its second sample, nor a stall that it has not woken from.
  await sleep(10);
  const cpuAtStart = cpuTime();
  let [wait, cpuStall, cpuAtTick, isDone] = [0, 0, cpuAtStart, false];
  const ticker = setInterval(() => {
    cpuStall = Math.max(cpuStall, cpuTime() - cpuAtTick);
    cpuAtTick = cpuTime();
  }, 1);
  const commits = (async () => {
    while (!isDone) {
      wait = Math.max(
        wait,
        await timed(() => db.user.updateMany({ where: { id: ORGANISER.userId }, data: { createdAt: new Date() } })),
      );
      await sleep(10);
    }
  })();
  const ms = await timed(async () => accepted(await job())).finally(() => (isDone = true));
  await commits;
  delay.disable();
  clearInterval(ticker);
  return { ms, cpu: cpuTime() - cpuAtStart, stall: delay.max / 1e6, cpuStall, wait };
}

async function readPage(url: string): Promise<void> {
  const page = await (await fetch(url)).text();
  if (!page.includes('Lower bracket</h2>')) throw new Error('The benchmark was not served a bracket.');
}

function accepted<T extends object>(reply: Reply<T>): T {
  if (!reply.ok) throw new Error(`The benchmark made a request that was refused: ${reply.refusal}`);
  return reply;
}

async function timed(job: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await job();
  return performance.now() - start;
}
