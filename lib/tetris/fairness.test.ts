import { describe, expect, test } from 'vitest';
import { buildScenario } from '@/lib/scenario/build-scenario';
import { decodeScenario } from '@/lib/scenario/decode-scenario';
import { EffectType } from '@/lib/scenario/trigger-parts';
import { Simulation } from '@/lib/simulator/simulation';
import { buildTetrisScenario } from './build-tetris-scenario';
import { DEFAULT_SETTINGS } from './settings';
import { replaceOnce } from './testing/side-by-side';

const BAGS = 80_000;
const BAGS_A_TICK = 1000;

/** The 99.9th percentile for 36 degrees of freedom. */
const CHI_SQUARED_LIMIT = 68;

/** Has the scenario's own script deal bags, each as seven digits. `before` is XS that runs before bag number `dealt`. */
function deal(before, edit = (script) => script) {
  const scenario = decodeScenario(buildTetrisScenario(DEFAULT_SETTINGS));
  const [carrier] = scenario.triggers[0].effects;
  carrier.message = edit(carrier.message);
  const message = `int dealt = 0;
    void dealBags() {
      for (bag = 0; < ${BAGS_A_TICK}) {
        ${before}
        int order = 0;
        for (place = 0; < 7) { order = order * 10 + tetTakeNext(); }
        xsChatData("#%d", order);
        dealt++;
      }
    }`;
  scenario.triggerOrder.push(scenario.triggers.length);
  const dealer = { looping: true, effects: [{ type: EffectType.scriptCall, message }] };
  scenario.triggers.push(...buildScenario({ triggers: [dealer] }).triggers);
  const simulation = new Simulation(scenario);
  const events = Array.from({ length: BAGS / BAGS_A_TICK }, () => simulation.tick().events).flat();
  return events.map(({ text }) => text.slice(1));
}

/** Of the table of pieces by places. Its rows and columns have fixed sums, hence the factor of 6/7. */
function chiSquared(bags) {
  const counts = new Array(49).fill(0);
  for (const bag of bags) for (let place = 0; place < 7; place++) counts[7 * place + Number(bag[place]) - 1]++;
  const fair = bags.length / 7;
  return counts.reduce((sum, count) => sum + (count - fair) ** 2 / fair, 0) * (6 / 7);
}

const start = (seed) => `tetSeedRandom(${seed}); tetResetBag();`;

describe.each([
  ['the bags of one long game', `if (dealt == 0) { ${start(2021)} }`],
  ['the first bags of seeds 0, 1, 2 and so on', start('dealt')],
  ['the first bags of random seeds', start('xsGetRandomNumber() * 500 + dealt % 500')],
])('%s', (_, before) => {
  test('come in all 5,040 orders, with each piece equally often in each place', () => {
    const bags = deal(before);
    expect(bags).toHaveLength(BAGS);
    const orders = new Set(bags);
    expect(new Set([...orders].map((order) => [...order].sort().join('')))).toEqual(new Set(['1234567']));
    expect(orders.size).toBe(5040);
    expect(chiSquared(bags)).toBeLessThan(CHI_SQUARED_LIMIT);
  });
});

test('the chi-squared test rejects a shuffle that swaps with any place', () => {
  const bags = deal(start('dealt'), (script) => replaceOnce(script, 'tetDraw() % choices', 'tetDraw() % 7'));
  expect(chiSquared(bags)).toBeGreaterThan(CHI_SQUARED_LIMIT);
});
