import { describe, expect, test } from 'vitest';
import { Comparison, ConditionType, EffectType, Operation } from '@/lib/scenario/trigger-parts';
import { Simulation } from './simulation';
import { scenario, scriptCall, trigger } from './testing/scenarios';

const say = (message) => ({ type: EffectType.sendChat, message });
const activate = (triggerId) => ({ type: EffectType.activateTrigger, triggerId });
const deactivate = (triggerId) => ({ type: EffectType.deactivateTrigger, triggerId });
const change = (operation, quantity) => ({ type: EffectType.changeVariable, variable: 0, operation, quantity });
const compare = (comparison, quantity) => ({ type: ConditionType.variableValue, variable: 0, comparison, quantity });
const timer = (seconds) => ({ type: ConditionType.timer, seconds });
const asks = (script) => ({ type: ConditionType.scriptCall, script });
const [yes, no] = [compare(Comparison.equal, 0), compare(Comparison.equal, 1)];
const [and, or] = [{ type: ConditionType.and }, { type: ConditionType.or }];

/** What was said in each tick. */
function chat(triggers, ticks = 1, options = {}, parts = {}) {
  const simulation = new Simulation(scenario(triggers.map(trigger), parts), options);
  return Array.from({ length: ticks }, () =>
    simulation
      .tick()
      .events.map((event) => event.text)
      .join(''),
  );
}

describe('a pass', () => {
  test('fires a looping trigger every tick, a plain one once and a disabled one never', () => {
    const triggers = [
      { looping: true, effects: [say('a')] },
      { effects: [say('b')] },
      { enabled: false, effects: [say('c')] },
    ];
    expect(chat(triggers, 2)).toEqual(['ab', 'a']);
  });

  test('follows the order of the scenario, not the ids', () => {
    expect(chat([{ effects: [say('a')] }, { effects: [say('b')] }], 1, {}, { triggerOrder: [1, 0] })).toEqual(['ba']);
  });

  test.each([[[0]], [[0, 0]], [[0, 1, 1]], [[0, 2]]])('refuses the order %j for two triggers', (triggerOrder) => {
    expect(() => chat([{}, {}], 1, {}, { triggerOrder })).toThrow('The order of triggers');
  });

  test('runs an activated trigger at once if it comes later, and next time if it came earlier', () => {
    const triggers = [
      { effects: [say('a')] },
      { effects: [activate(0), activate(2)] },
      { enabled: false, effects: [say('c')] },
    ];
    expect(chat(triggers, 3)).toEqual(['ac', 'a', '']);
  });

  test('lets a trigger finish after it deactivates itself, but only when lenient', () => {
    const triggers = [{ looping: true, effects: [deactivate(0), say('a')] }];
    expect(chat(triggers, 2, { lenient: true })).toEqual(['a', '']);
    expect(() => chat(triggers)).toThrow('deactivating itself');
  });

  test('counts its work, and stops at the first condition that fails', () => {
    const triggers = [
      trigger({ conditions: [yes, no, yes], effects: [say('a')] }),
      trigger({ effects: [say('b'), say('c')] }),
      trigger({ enabled: false }),
    ];
    const simulation = new Simulation(scenario(triggers));
    expect(simulation.tick().work).toEqual({
      triggers: 2,
      conditions: 2,
      effects: 2,
      arrayAccesses: 0,
      unitChanges: 0,
    });
    expect(simulation.tick().work).toEqual({
      triggers: 1,
      conditions: 2,
      effects: 0,
      arrayAccesses: 0,
      unitChanges: 0,
    });
  });
});

describe('conditions', () => {
  test.each([
    ['or binds tighter than adjacency', [no, yes, or, yes], false],
    ['and binds tighter than or', [no, and, yes, or, yes], true],
    ['and needs both', [no, or, yes, and, no], false],
    ['1 inverts', [{ ...no, inverted: 1 }], true],
    ['less', [compare(Comparison.less, 0), or, compare(Comparison.less, -1)], false],
    ['greater', [compare(Comparison.greater, undefined), { ...compare(Comparison.greater, 0), inverted: 1 }], true],
    ['at most and at least', [compare(Comparison.atMost, 0), compare(Comparison.atLeast, 0)], true],
    ['nobody is defeated', [{ type: ConditionType.playerDefeated, player: 0 }], false],
    ['a script that holds', [asks('bool holds() { return (true); }')], true],
    ['a script that fails', [asks('bool holds() { return (false); }')], false],
  ])('%s', (_, conditions, holds) => {
    expect(chat([{ conditions, effects: [say('a')] }])).toEqual([holds ? 'a' : '']);
  });

  test('a timer counts from activation', () => {
    const triggers = [
      { conditions: [timer(2)], effects: [say('a'), activate(1)] },
      { enabled: false, conditions: [timer(2)], effects: [say('b')] },
    ];
    expect(chat(triggers, 5)).toEqual(['', 'a', '', 'b', '']);
  });

  test('chance draws anew each tick, from the seed', () => {
    const quarter = [
      { looping: true, conditions: [{ type: ConditionType.chance, quantity: 25 }], effects: [say('a')] },
    ];
    const run = (seed) => chat(quarter, 4000, { seed });
    expect(run(1).join('').length / 4000).toBeCloseTo(0.25, 1);
    expect(run(1)).toEqual(run(1));
    expect(run(1)).not.toEqual(run(2));
  });
});

test('triggers and XS share variables within a pass', () => {
  const effects = [
    change(Operation.set, 5),
    change(Operation.add, 3),
    change(Operation.multiply, 3),
    change(Operation.subtract, 4),
    change(Operation.divide, 2),
    scriptCall('void copy() { xsSetTriggerVariable(1, xsTriggerVariable(0) + xsGetGameTime()); }'),
  ];
  const simulation = new Simulation(scenario([trigger({ effects })]));
  simulation.tick();
  expect(simulation.variables()).toEqual({ A: 10, B: 11 });
});

test('a box may call a function that a later, disabled box defines', () => {
  const script = scriptCall('void one() { xsChatData("a"); } void two() { xsChatData("b"); }');
  expect(chat([{ effects: [scriptCall('two();')] }, { enabled: false, effects: [script] }])).toEqual(['b']);
});

test('an enabled box may hold a whole script whose first and last functions are harmless', () => {
  const script = scriptCall('void first() { } void talk() { xsChatData("a"); } void last() { }');
  expect(chat([{ effects: [script] }, { effects: [scriptCall('talk();')] }])).toEqual(['a']);
});

describe('strict runs refuse what lenient runs pass', () => {
  const talk = 'void talk() { xsChatData("a"); }';
  test.each([
    ['a call with arguments', { effects: [scriptCall('xsChatData("a");')] }, 'with arguments'],
    ['a comment in a box', { effects: [scriptCall(`/* why */ ${talk}`)] }, 'comment'],
    [
      'a box of several functions with effects',
      { effects: [scriptCall(`${talk} void last() { }`)] },
      'first or the last',
    ],
    ['a trigger that activates itself', { effects: [activate(0), say('a')] }, 'activate itself'],
    ['a looping timer', { looping: true, conditions: [timer(1)], effects: [say('a')] }, 'period of a timer'],
    ['an unknown effect', { effects: [{ type: 1 }, say('a')] }, 'effect type 1 is not modelled'],
    ['an unknown condition', { conditions: [{ type: 1, inverted: 1 }], effects: [say('a')] }, 'condition type 1'],
    [
      'a variable cut short',
      { effects: [change(Operation.set, 1), change(Operation.divide, 2), say('a')] },
      'does not fit',
    ],
    ['a missing unit', { effects: [{ type: EffectType.killObject, unitIds: [9] }, say('a')] }, 'no unit 9'],
    [
      'a void condition that ends in a bool call',
      { conditions: [asks('void wrapper() { holds(); }')], effects: [say('a')] },
      'must return a bool',
    ],
  ])('%s', (_, parts, cause) => {
    const script = { name: 'test.xs', text: 'bool holds() { return (true); }' };
    expect(() => chat([parts], 1, { script })).toThrow(cause);
    expect(() => chat([parts], 1, { script })).toThrow(/^Trigger 0 "Test"/);
    expect(chat([parts], 1, { script, lenient: true })).toEqual(['a']);
  });
});

test.each([
  [{ effects: [activate(7)] }, 'Trigger 0 "Test": there is no trigger 7.'],
  [{ effects: [{ type: EffectType.changeVariable }] }, 'Trigger 0 "Test": "variable" is not set.'],
  [{ conditions: [yes, or] }, 'Trigger 0 "Test": "and" and "or" need a condition on each side.'],
  [{ effects: [scriptCall('\nmissing();')] }, 'Trigger 0 "Test", line 2: missing is neither'],
])('a broken trigger is named: %#', (parts, message) => {
  expect(() => chat([parts], 1, { lenient: true })).toThrow(message);
});
