import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { decodeScenario } from '@/lib/scenario/decode-scenario';
import { createTetrisBuilder } from '@/lib/server/tetris/tetris-builder';
import { Simulation } from '@/lib/simulator/simulation';
import { buildTetrisScenario } from '@/lib/tetris/build-tetris-scenario';
import { KEY_BUILDINGS } from '@/lib/tetris/layout';
import { parseSettings, type TetrisSettings } from '@/lib/tetris/settings';
import { PROJECT_ROOT } from '../project-root';
import { cpuTime } from './cpu-time';
import { median, type Figure } from './figure';

const WARM_UPS = 5;
const BUILDS = 21;
const DOWNLOADS = 5;

/** A pause that a captain in a live draft could notice. */
const STALL_LIMIT_MS = 50;

export async function measureTetris(): Promise<Figure[]> {
  const standard = parseSettings({});
  const classic = parseSettings({ display: 'classic' });
  const [idle, classicIdle] = [idleWork(standard), idleWork(classic)];
  return [
    { name: 'Default build, ms of CPU', value: buildCpu(standard), limit: 35 },
    { name: 'Classic build, ms of CPU', value: buildCpu(classic), limit: 300 },
    { name: 'Default idle tick, triggers', value: idle.triggers, limit: 30 },
    { name: 'Default idle tick, array accesses', value: idle.arrayAccesses, limit: 500 },
    { name: 'Classic idle tick, triggers', value: classicIdle.triggers, limit: 300 },
    { name: 'Classic idle tick, array accesses', value: classicIdle.arrayAccesses },
    { name: 'Longest stall during classic downloads, ms', value: await longestStall(classic), limit: STALL_LIMIT_MS },
  ];
}

/** The median of warm builds, counting every thread of the process. */
function buildCpu(settings: TetrisSettings): number {
  const times = Array.from({ length: WARM_UPS + BUILDS }, () => {
    const before = cpuTime();
    buildTetrisScenario(settings);
    return cpuTime() - before;
  });
  return median(times.slice(WARM_UPS));
}

/** The costliest tick of a game in which no key is pressed. The piece may fall a row in it, but does not lock. */
function idleWork(settings: TetrisSettings): { triggers: number; arrayAccesses: number } {
  const simulation = new Simulation(decodeScenario(buildTetrisScenario(settings)));
  const worst = { triggers: 0, arrayAccesses: 0 };
  simulation.selectAll(KEY_BUILDINGS.newGame.type);
  simulation.tick();
  while (!simulation.objectives().some((text) => text.startsWith('Game over'))) {
    const { work, events } = simulation.tick();
    // Without a key, only a lock makes a sound.
    if (events.length > 0) continue;
    worst.triggers = Math.max(worst.triggers, work.triggers);
    worst.arrayAccesses = Math.max(worst.arrayAccesses, work.arrayAccesses);
  }
  return worst;
}

/** Asks for downloads as the server does, starting its thread too, while a 1 ms timer watches the event loop. */
async function longestStall(settings: TetrisSettings): Promise<number> {
  const builder = createTetrisBuilder({ root: PROJECT_ROOT, dev: false });
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  // The monitor records nothing before its second sample, nor a stall that it has not woken from.
  await sleep(10);
  for (let seed = 0; seed < DOWNLOADS; seed++) {
    const download = await builder.run([{ ...settings, seed }]);
    if (download === 'busy' || !download.ok) throw new Error('The benchmark asked for a download that was refused.');
  }
  await sleep(10);
  delay.disable();
  builder.close();
  return delay.max / 1e6;
}
