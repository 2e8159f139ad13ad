import { setImmediate } from 'node:timers/promises';
import { seededRandom } from '@/lib/heraldry/seeded-random';
import { cpuTime } from '../bench/cpu-time';
import type { Orders, Progress } from './supervise';
import type { Target } from './target';

/** However slow the machine. */
const MIN_CASES = 30;

const { target: name, seed, seconds, only } = JSON.parse(process.argv[2] ?? '') as Orders;
const { open } = (await import(`./targets/${name}.ts`)) as { open: () => Target | Promise<Target> };
const target = await open();

const end = Date.now() + seconds * 1000;
let index = only ?? 0;
do {
  const start = cpuTime();
  const outcome: Pick<Progress, 'accepted' | 'fault'> = {};
  try {
    outcome.accepted = await target.attempt(seededRandom(`${index}/${seed}/${index}`));
  } catch (error) {
    outcome.fault = String(error instanceof Error ? error.stack : error).slice(0, 1500);
  }
  const progress: Progress = { ...outcome, ms: cpuTime() - start, peakMb: process.resourceUsage().maxRSS / 1024 };
  // The supervisor blames a crash or a hang on the case after the last that it heard of.
  await new Promise((written) => process.stdout.write(`${JSON.stringify(progress)}\n`, written));
  await setImmediate();
  index++;
} while (only === undefined && (Date.now() < end || index < MIN_CASES));
await target.close?.();
process.exit();
