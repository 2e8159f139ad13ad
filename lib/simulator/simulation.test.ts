import { describe, expect, test } from 'vitest';
import { Attribute, ConditionType, EffectType, Operation } from '@/lib/scenario/trigger-parts';
import { Simulation } from './simulation';
import { runXs, scenario, scriptCall, trigger, unit } from './testing/scenarios';

function afterEffects(units, ...effects) {
  const simulation = new Simulation(scenario([trigger({ effects })], { units }));
  return { simulation, events: simulation.tick().events };
}

describe('selection', () => {
  const give = (targetPlayer) => ({ type: EffectType.changeOwnership, unitIds: [1], targetPlayer });
  const withKey = (...effects) => {
    const conditions = [{ type: ConditionType.objectSelected, unitId: 1 }];
    const key = trigger({
      looping: true,
      conditions,
      effects: [{ type: EffectType.playSound, sound: 'KEY' }, ...effects],
    });
    const units = [unit(1, { type: 87 }), unit(2, { type: 103 }), unit(3, { type: 82, owner: 2 })];
    const simulation = new Simulation(scenario([key], { units }));
    return { simulation, pressed: () => simulation.tick().events.length === 1 };
  };

  test('lasts until something else is selected', () => {
    const { simulation, pressed } = withKey();
    expect(pressed()).toBe(false);
    simulation.selectAll(87);
    expect([pressed(), pressed()]).toEqual([true, true]);
    simulation.selectAll(82);
    expect(pressed()).toBe(true);
    simulation.select(2);
    expect(pressed()).toBe(false);
  });

  test('is cleared by a trip to Gaia and back', () => {
    const { simulation, pressed } = withKey(give(0), give(1));
    simulation.select(1, 2);
    expect([pressed(), pressed()]).toEqual([true, false]);
    expect(simulation.assumptions()).toContain('owner-change-deselects');
  });

  test("takes only the player's own selectable units", () => {
    const { simulation, pressed } = withKey({ type: EffectType.disableSelection, unitIds: [1] });
    expect(() => simulation.select(3)).toThrow('Player 1 owns no selectable unit 3.');
    simulation.select(1);
    expect([pressed(), pressed()]).toEqual([true, false]);
    expect(() => simulation.select(1)).toThrow('no selectable unit 1');
  });
});

describe('effects on units', () => {
  test('a replaced unit keeps its id, place and facing, whatever owner the effect names', () => {
    const replace = {
      type: EffectType.replaceObject,
      unitIds: [4],
      sourcePlayer: 1,
      targetPlayer: 3,
      newObjectType: 554,
    };
    const { simulation } = afterEffects([unit(4, { owner: 0, rotation: 2 })], replace);
    expect(simulation.units.get(4)).toMatchObject({ type: 554, owner: 3, x: 5.5, y: 5.5, rotation: 2 });
  });

  test('a filter picks by owner, type and whole tiles', () => {
    const units = [unit(1, { x: 6.9 }), unit(2, { x: 7 }), unit(3, { owner: 2 }), unit(4, { type: 4 })];
    const area = { areaX1: 5, areaY1: 5, areaX2: 6, areaY2: 5 };
    const { simulation } = afterEffects(units, {
      type: EffectType.removeObject,
      sourcePlayer: 1,
      objectType: 74,
      ...area,
    });
    expect([...simulation.units.keys()]).toEqual([2, 3, 4]);
  });

  test('a created unit stands mid-tile and counts as in its area', () => {
    const create = { type: EffectType.createObject, objectType: 4, sourcePlayer: 2, x: 3, y: 8 };
    const conditions = [{ type: ConditionType.objectsInArea, player: 2, quantity: 2 }];
    const triggers = [
      trigger({ looping: true, effects: [create] }),
      trigger({ conditions, effects: [{ type: EffectType.declareVictory, sourcePlayer: 2 }] }),
    ];
    const simulation = new Simulation(scenario(triggers, { units: [unit(6)] }));
    expect(simulation.tick().events).toEqual([]);
    expect(simulation.units.get(7)).toMatchObject({ type: 4, owner: 2, x: 3.5, y: 8.5 });
    expect(simulation.tick().events).toEqual([{ kind: 'victory', player: 2, won: true }]);
  });

  test('stance and deletion are recorded', () => {
    const { simulation } = afterEffects(
      [unit(1), unit(2)],
      { type: EffectType.changeStance, unitIds: [1], stance: 3 },
      { type: EffectType.disableDeletion, unitIds: [2] },
    );
    expect([...simulation.units.values()]).toMatchObject([{ stance: 3, deletable: true }, { deletable: false }]);
  });

  test("the dead leave a corpse unless their owner's type has none", () => {
    const noCorpse = {
      sourcePlayer: 2,
      objectType: 74,
      attribute: Attribute.corpse,
      operation: Operation.set,
      quantity: -1,
    };
    const { simulation, events } = afterEffects(
      [unit(1), unit(2, { owner: 2 })],
      { type: EffectType.modifyAttribute, ...noCorpse },
      { type: EffectType.killObject, unitIds: [1, 2] },
    );
    expect(events.map((event) => event.leavesCorpse)).toEqual([true, false]);
    expect(simulation.units.size).toBe(0);
  });
});

describe('XS on units', () => {
  test('creates, reads, moves, kills and removes them', () => {
    const { simulation, said, events, work } = runXs(
      `int id = xsCreateUnit(554, xsGetWorldPlayerId(2), xsVectorSet(1.25, 2.5, 0.0), false, false, false);
       say("" + xsGetUnitObjectId(id) + xsGetUnitPosition(id) + (xsGetUnitOwner(id) == xsGetWorldPlayerId(2)));
       xsSetUnitPosition(id, vector(3, 4, 0), false);
       xsSetUnitHitpoints(1, 0.0);
       xsRemoveUnit(2);
       say("" + xsDoesUnitExist(2));`,
      '',
      {},
      [unit(1), unit(2)],
    );
    expect(said).toBe('554(1.250000, 2.500000, 0.000000)true false');
    expect([...simulation.units.values()]).toMatchObject([{ id: 3, type: 554, owner: 2, x: 3, y: 4 }]);
    expect(events.filter(({ kind }) => kind === 'death')).toMatchObject([{ unit: { id: 1 } }]);
    expect(work.unitChanges).toBe(4);
  });

  test('gets the wrong owner if it does not convert player numbers', () => {
    const { simulation } = runXs('xsCreateUnit(554, 2, vector(1, 1, 0), false, false, false);');
    expect(simulation.units.get(0).owner).toBe(4);
  });

  test('sets attributes for a player or for Gaia', () => {
    const { simulation } = runXs(
      'xsEffectAmount(0, 74, 5, 0.5, xsGetWorldPlayerId(2)); xsEffectAmount(-1, 74, 5, 2.0);',
    );
    expect([0, 1, 2].map((player) => simulation.attribute(player, 74, Attribute.speed))).toEqual([2, undefined, 0.5]);
  });
});

test('XS tells the time, but only a lenient run trusts xsGetTime', () => {
  expect(runXs('say("" + xsGetGameTime());').said).toBe('1');
  expect(runXs('say("" + xsGetTime());', '', { lenient: true }).said).toBe('1');
  expect(() => runXs('say("" + xsGetTime());')).toThrow('may be a second behind');
});

test("XS's random numbers cover their range and leave out its upper bound", () => {
  const drawn = (call) => new Set(runXs(`for (i = 0; < 100) say("" + ${call});`).said.split(' '));
  expect(drawn('xsGetRandomNumberLH(2, 5)')).toEqual(new Set(['2', '3', '4']));
  expect(drawn('xsGetRandomNumberMax(2)')).toEqual(new Set(['0', '1']));
  expect(drawn('xsGetRandomNumber() / 16384')).toEqual(new Set(['0', '1']));
});

describe('the objectives panel', () => {
  const objective = (panelText, order, parts = {}) =>
    trigger({
      objective: { panelText, dialogText: '', order },
      conditions: [{ type: ConditionType.playerDefeated, player: 0 }],
      ...parts,
    });

  test('shows enabled objectives, highest first, with the values of variables', () => {
    const triggers = [
      objective('<GREEN>A: <A>\nB: <Variable 1>', 1),
      objective('Begin', 2),
      objective('Over', 3, { enabled: false }),
      trigger({
        effects: [
          scriptCall('void go() { xsSetTriggerVariable(1, 40); }'),
          { type: EffectType.deactivateTrigger, triggerId: 1 },
        ],
      }),
    ];
    const simulation = new Simulation(scenario(triggers));
    expect(simulation.objectives()).toEqual(['Begin', 'A: 0\nB: 0']);
    simulation.tick();
    expect(simulation.objectives()).toEqual(['A: 0\nB: 40']);
  });

  test('refuses a name that is no variable', () => {
    expect(() => new Simulation(scenario([objective('<Scor>', 1)]))).toThrow('<Scor>, which is not a variable');
  });
});

test.each([
  [{ units: [unit(1, { x: -1 })] }, 'The scenario: a unit at (-1, 5.5) is off the map'],
  [{ units: [unit(1), unit(1)] }, 'two units have the id 1'],
  [{ externalScript: { name: 'game.xs', text: '' } }, 'needs its script file "game.xs"'],
])('a scenario that cannot start says why: %#', (parts, message) => {
  expect(() => new Simulation(scenario([], parts))).toThrow(message);
});
