import fc from 'fast-check';
import { randomPreset } from '@/lib/draft/testing/random-preset';
import type { Preset } from '@/lib/preset/preset';
import { checkStuck, STUCK_CHECK_MS } from '@/lib/preset/stuck/check-stuck';
import { conformancePresets, realPresets } from '@/lib/preset/stuck/testing/shared-presets';
import { hasSharedData } from '@/lib/testing/shared-data';
import { STARTER_PRESETS } from '@/prisma/starter-presets';
import { cpuTime } from './cpu-time';
import type { Figure } from './figure';

const LIMIT_MS = 100;

export function measureStuck(): Figure[] {
  if (!hasSharedData) console.log('Stuck check: real and conformance presets are skipped without ../shared/data');
  return [
    ...measure('starter', Object.values(STARTER_PRESETS)),
    ...(hasSharedData ? [...measure('real', realPresets()), ...measure('conformance', conformancePresets())] : []),
    ...measure('random', fc.sample(randomPreset, { seed: 6, numRuns: 1000 })),
  ];
}

/** Each preset is checked once, with no warm-up, as in the editor. */
function measure(name: string, presets: Preset[]): Figure[] {
  const runs = presets.map((preset) => {
    const deadline = performance.now() + STUCK_CHECK_MS;
    const before = cpuTime();
    const { stuck } = checkStuck(preset, () => performance.now() > deadline);
    return { stuck, ms: cpuTime() - before };
  });
  const label = `Stuck, ${presets.length} ${name}`;
  return [
    { name: `${label}: most ms of CPU`, value: Math.max(...runs.map(({ ms }) => ms)), limit: LIMIT_MS },
    { name: `${label}: undecided`, value: runs.filter(({ stuck }) => stuck === 'undecided').length, limit: 0 },
  ];
}
