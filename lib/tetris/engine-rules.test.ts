import { describe, expect, test } from 'vitest';
import { decodeScenario } from '@/lib/scenario/decode-scenario';
import { GAIA } from '@/lib/scenario/scenario';
import { ConditionType, EffectType } from '@/lib/scenario/trigger-parts';
import { Simulation } from '@/lib/simulator/simulation';
import { buildTetrisScenario } from './build-tetris-scenario';
import { PROPS } from './looks';
import { buildSelfTestScenario } from './self-test/build-self-test-scenario';
import { parseSettings } from './settings';

/** The switches that each type reads. The game may take the -1 of one left unset for "on". */
const CONDITION_SWITCHES = {
  [ConditionType.objectsInArea]: { countsTransformed: 0 },
};
const EFFECT_SWITCHES = {
  [EffectType.createObject]: { silent: 1 },
  [EffectType.changeOwnership]: { flash: 0 },
  [EffectType.playSound]: { globalSound: 0 },
  [EffectType.taskObject]: { taskKind: 0, noUnloadSound: 0, asGroup: 0, queued: 0 },
};

// The game minds these things, and the simulator does not model them.
describe.each([
  ['the classic display', buildTetrisScenario, 'classic', 1],
  ['the classic self-test', buildSelfTestScenario, 'classic', 30],
  ['the standard self-test', buildSelfTestScenario, 'standard', 30],
])('%s', (_, build, display, ticks) => {
  const scenario = decodeScenario(build(parseSettings({ display, rowClear: 'fall', boardWidth: 4, boardHeight: 8 })));

  test('hands its placeholders to Gaia, as the player would capture any that start as Gaia’s', () => {
    expect(scenario.units.filter(({ owner }) => owner === GAIA)).toEqual([]);
    const simulation = new Simulation(scenario);
    for (let tick = 0; tick < ticks; tick++) simulation.tick();
    const placeholders = [...simulation.units.values()].filter(({ type }) => type === PROPS.invisible);
    expect(new Set(placeholders.map(({ owner }) => owner))).toEqual(new Set([GAIA]));
  });

  test('sets every switch, and creates objects in silence', () => {
    const conditions = scenario.triggers.flatMap((trigger) => trigger.conditions);
    const effects = scenario.triggers.flatMap((trigger) => trigger.effects);
    expect(conditions).toMatchObject(conditions.map(({ type }) => CONDITION_SWITCHES[type] ?? {}));
    expect(effects).toMatchObject(effects.map(({ type }) => EFFECT_SWITCHES[type] ?? {}));
  });
});
