import { describe, expect, test } from 'vitest';
import { checkScenario } from '@/lib/scenario/check-scenario';
import { decodeScenario } from '@/lib/scenario/decode-scenario';
import { ASSUMPTIONS } from '@/lib/simulator/assumptions';
import { seededRandom } from '@/lib/simulator/random';
import { Simulation } from '@/lib/simulator/simulation';
import { ACTIONS, KEY_BUILDINGS } from '../layout';
import { PROPS } from '../looks';
import { parseSettings } from '../settings';
import { contrive, playOpening } from '../testing/contrived-games';
import { SideBySide } from '../testing/side-by-side';
import { buildSelfTestScenario } from './build-self-test-scenario';

const STANDARD_ONLY = ['unit-functions', 'exact-placement', 'clean-removal', 'zero-hit-points-kill'];
const ASSUMED = { standard: ASSUMPTIONS, classic: ASSUMPTIONS.filter((name) => !STANDARD_ONLY.includes(name)) };

/** Does what the panel says for a minute at normal speed, and answers from what can be seen and heard. */
function takeTest(settings, without?) {
  const simulation = new Simulation(decodeScenario(buildSelfTestScenario(parseSettings(settings))), { without });
  const panel = () => simulation.objectives().join('\n');
  const watch = (ticks) => Array.from({ length: ticks }, () => simulation.tick().events).flat();
  const click = (action) => {
    simulation.selectAll(KEY_BUILDINGS[action].type);
    return watch(1);
  };
  const answer = (yes) => click(yes ? 'left' : 'right');
  const deaths = () => watch(13).filter(({ kind }) => kind === 'death');
  const vanishes = (seen) => seen.length > 0 && seen.every(({ leavesCorpse }) => !leavesCorpse);

  while (simulation.time < 102) {
    watch(1);
    if (panel().includes('on the left, once')) click('left');
    else if (panel().includes('Does each body vanish')) answer(vanishes(deaths()));
    else if (panel().includes('Do you see a blast')) answer(deaths().some(({ unit }) => unit.type === PROPS.hawk));
    else if (panel().includes('Click the Stable')) answer(!click('clockwise').some(({ kind }) => kind === 'sound'));
  }
  return { simulation, panel, click };
}

describe.each(['standard', 'classic'])('the self-test of the %s display', (display) => {
  test('passes within a minute, having tried every assumption of that display', () => {
    const { simulation, panel } = takeTest({ display });
    expect(panel()).toContain('All checks passed');
    expect(panel()).not.toMatch(/fail/i);
    expect(simulation.assumptions()).toEqual(ASSUMED[display]);
  });

  test.each(ASSUMED[display])('names %s when that is switched off, and says what to do', (without) => {
    const { simulation, panel } = takeTest({ display }, without);
    const failures = simulation.objectives().filter((line) => /fail/i.test(line));
    expect(failures).toEqual([expect.stringContaining(without)]);
    expect(failures[0]).toMatch(/Set [A-Z]|Turn [A-Z]|No setting helps/);
    expect(panel()).not.toMatch(/All checks passed|Please wait/);
  });
});

test('the assumptions are those that Tetris relies on, and the classic display needs none of the newer ones', () => {
  const reliedOn = (display) =>
    ['explode', 'fall', 'burn'].flatMap((rowClear) => {
      const game = new SideBySide(contrive('Triple', seededRandom(1), { display, rowClear }));
      playOpening(game, 'Triple');
      return game.simulation.assumptions();
    });
  const [standard, classic] = [reliedOn('standard'), reliedOn('classic')];
  expect(new Set(classic)).toEqual(new Set(ASSUMED.classic));
  expect(new Set([...standard, ...classic])).toEqual(new Set(ASSUMPTIONS));
});

test.each(STANDARD_ONLY)('without %s it advises the classic display, which then passes', (without) => {
  expect(takeTest({}, without).panel()).toContain('Set Display to Classic');
  expect(takeTest({ display: 'classic' }, without).panel()).toContain('All checks passed');
});

test.each(['1.58', '1.57'])('it is a small file in the chosen format, %s', (format) => {
  const { version, fileBytes } = checkScenario(buildSelfTestScenario(parseSettings({ format })));
  expect(version).toBe(format);
  expect(fileBytes).toBeLessThan(10_000);
});

test('it ends with the chosen speed and a line for each key, which goes when the key is pressed', () => {
  const { simulation, panel, click } = takeTest({ gameSpeed: 'normal' });
  expect(panel()).toContain('grow by 1.7 each real second');
  const before = simulation.objectives();
  for (const [place, action] of ACTIONS.entries()) {
    click(action);
    expect(simulation.objectives().slice(3)).toEqual(before.slice(4 + place));
  }
  expect(simulation.objectives()).toHaveLength(3);
});
