import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomPreset } from '@/lib/draft/testing/random-preset';
import { pool } from '@/lib/draft/testing/table';
import { isChoiceTurn, type Preset } from '../preset';
import { checkStuck } from './check-stuck';
import { modelOf } from './model';
import { after, allows, openSteps, simplify, startOf, type Position } from './position';
import { searchAll, stuckAfter } from './testing/exhaustive';

const RUNS = Number(process.env.STUCK_RUNS ?? 1000);
/** The most sequences that a preset may have for the exhaustive search. */
const SEQUENCES = Number(process.env.STUCK_SEQUENCES ?? 600);

const OPTIONS = ['a:x b:y', 'a:x b:x c:y', 'a:x b:x c:y d:y', 'a:x b:x c:x d:y e:y'];

const mixed = fc
  .tuple(randomPreset, fc.constantFrom(...OPTIONS))
  .map(([preset, options]) => ({ ...preset, pools: [pool(options), ...preset.pools.slice(1)] }));

/** The same turns on categories that differ only in their size and limits, which the check treats as a symmetry. */
const symmetric = fc
  .record({
    preset: randomPreset,
    options: fc.constantFrom('a:x b:y c:z', 'a:x b:x c:y d:y', 'a:x b:x c:y d:z', 'a:x b:x c:y d:y e:z'),
    action: fc.constantFrom('pick', 'ban'),
    most: fc.array(fc.integer({ min: 1, max: 2 }), { minLength: 3, maxLength: 3 }),
    shared: fc.boolean(),
  })
  .map(({ preset, options, action, most, shared }) => {
    const categories = ['x', 'y', 'z'];
    return {
      ...preset,
      pools: [pool(options), ...(shared ? preset.pools.slice(1) : [])],
      turns: preset.turns.map((turn) => ({ ...turn, categories, poolId: shared ? turn.poolId : 'default' })),
      limits: categories.map((category, at) => ({ action, category, max: most[at]! })),
    };
  });

function without(preset: Preset, index: number): Preset {
  const turns = preset.turns.map((turn, at) => (at === index - 1 ? { ...turn, parallel: false } : turn));
  return { ...preset, turns: turns.filter((_, at) => at !== index) };
}

function sequences({ pools, turns }: Preset) {
  return turns.filter(isChoiceTurn).reduce((product, { poolId, categories, parallel, action }) => {
    const offered = pools.find(({ id }) => id === poolId)!.options.filter((o) => categories.includes(o.category));
    return (
      product * Math.min(offered.length, action === 'pick' || action === 'ban' ? Infinity : 2) * (parallel ? 2 : 1)
    );
  }, 1);
}

function shortened(preset: Preset): Preset {
  return sequences(preset) > SEQUENCES ? shortened(without(preset, preset.turns.length - 1)) : preset;
}

/** A verdict seldom shows that two unlike positions share a key, but a count that trusts the keys does. */
function endingsByKey(preset: Preset) {
  const known = new Map<string, number>();
  const count = (reached: Position): number => {
    if (reached.left.length === 0) return 1;
    const { position, key } = simplify(reached);
    if (known.has(key)) return known.get(key)!;
    let sum = 0;
    for (const step of openSteps(position)) {
      for (const group of position.groups) {
        if (allows(position, step, group)) sum += group.options.length * count(after(position, step, group));
      }
    }
    known.set(key, sum);
    return sum;
  };
  const { kinds, steps } = modelOf(preset);
  return count(startOf(kinds, steps));
}

// Most random presets get stuck at once. Dropping the stuck turn until none is left leads to the close calls.
test('the check agrees with exhaustive search', { timeout: 3_600_000 }, () => {
  const seen = { yes: 0, never: 0 };
  fc.assert(
    fc.property(fc.oneof(mixed, symmetric), (random: Preset) => {
      let whole = random;
      for (;;) {
        const small = shortened(whole);
        const verdict = checkStuck(small, () => false);
        const { stuck, endings } = searchAll(small);
        expect(verdict.stuck).toBe(stuck ? 'yes' : 'never');
        expect(endingsByKey(small)).toBe(endings);
        seen[verdict.stuck === 'yes' ? 'yes' : 'never']++;
        if (verdict.stuck !== 'yes') return;
        expect(stuckAfter(small, verdict.moves)).toContain(verdict.turn);
        whole = without(whole, verdict.turn);
      }
    }),
    { seed: 6, numRuns: RUNS },
  );
  expect(seen.yes).toBeGreaterThan(RUNS);
  expect(seen.never).toBe(RUNS);
  if (process.env.STUCK_RUNS) console.log(seen);
});
