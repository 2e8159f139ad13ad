import { GAIA } from '@/lib/scenario/scenario';
import { type Condition, type Effect, EffectType, Operation } from '@/lib/scenario/trigger-parts';
import text from '@/messages/en/tetris-self-test.json' with { type: 'json' };
import { HUMAN } from '../layout';
import { PROPS } from '../looks';
import { HAND_OVER_PLACEHOLDERS } from '../placeholders';
import { call } from '../triggers/wiring';
import type { Props } from './props';
import { is, Sequence, set } from './sequence';
import { ALIVE, ALLY, create, MIDDLE, not, onEach, PLACEHOLDER, present, release, selected, SOLDIER } from './stage';

/** Each is one of the simulator's assumptions. */
type Check = keyof typeof text.failures;

/** In game seconds: long enough for the game to act, and for a soldier to walk off or die. */
const MOMENT = 1;
const WHILE = 6;

function fail(steps: Sequence, check: Check, advice = text.failures[check], name: string = check): Effect[] {
  return [steps.line(`<RED>${text.failed} (${name}): ${advice}`).show, set('Failures', 1, Operation.add)];
}

function expect(steps: Sequence, when: Condition[], otherwise: Effect[]): void {
  steps.branch({ when }, { then: otherwise });
}

function dismiss(sourcePlayer: number): Effect {
  return { type: EffectType.removeObject, objectType: SOLDIER, sourcePlayer, objectState: ALIVE };
}

/** Triggers cannot tell why a script is dead. The classic display's script has no new function to blame. */
export function checkClassicScript(steps: Sequence): void {
  steps.run(call('testStart'));
  expect(steps, [is('Result', 1)], [...fail(steps, 'embedded-script'), Sequence.STOP]);
}

/** Any failure here rules out the standard display, on which the later checks would depend. */
export function checkStandardScript(steps: Sequence): void {
  const stop = (check: Check, name?: string): Effect[] => [
    ...fail(steps, check, `${text.failures[check]} ${text.tryClassic}`, name),
    Sequence.STOP,
  ];
  steps.run(call('testStart'));
  expect(steps, [is('Result', 1)], stop('unit-functions', `unit-functions ${text.or} embedded-script`));

  const misplaced = stop('exact-placement');
  steps.run(call('testPlace'));
  steps.wait(MOMENT);
  expect(steps, [present(SOLDIER, ALLY, 2)], misplaced);
  steps.run(call('testMeasure'));
  expect(steps, [is('Result', 1)], misplaced);

  steps.run(call('testRemove'));
  steps.wait(MOMENT);
  expect(steps, [not(present(SOLDIER, ALLY, 2))], stop('clean-removal'));

  steps.run(call('testKill'));
  steps.wait(WHILE);
  expect(steps, [not(present(SOLDIER, ALLY))], stop('zero-hit-points-kill'));
}

export function checkReplacement(steps: Sequence): void {
  const replace = (newObjectType: number, targetPlayer: number): Effect => ({
    type: EffectType.replaceObject,
    unitIds: [PLACEHOLDER],
    sourcePlayer: HUMAN,
    targetPlayer,
    newObjectType,
  });
  const failed = fail(steps, 'replace-keeps-id');
  steps.run(HAND_OVER_PLACEHOLDERS);
  // The classic display replaces one object several times in a pass.
  steps.run(replace(SOLDIER, HUMAN), replace(PROPS.invisible, GAIA), replace(SOLDIER, ALLY));
  steps.wait(MOMENT);
  expect(steps, [present(SOLDIER, ALLY)], failed);
  steps.run(replace(PROPS.invisible, GAIA));
  steps.wait(MOMENT);
  expect(steps, [not(present(SOLDIER, ALLY))], failed);
  steps.run(dismiss(HUMAN), dismiss(ALLY));
}

export function checkStandingStill(steps: Sequence): void {
  const plainly = { taskKind: 0, noUnloadSound: 0, asGroup: 0, queued: 0 };
  const order = { ...onEach(EffectType.taskObject, SOLDIER, HUMAN), x: MIDDLE.x - 10, y: MIDDLE.y + 10, ...plainly };
  steps.run(create(SOLDIER, HUMAN));
  steps.wait(MOMENT);
  steps.run(order);
  steps.wait(WHILE);
  expect(steps, [present(SOLDIER, HUMAN)], fail(steps, 'zero-speed-holds'));
  steps.run(dismiss(HUMAN));
}

export function checkFlames(steps: Sequence, { light, quench }: Props): void {
  const failed = fail(steps, 'flames-go-out');
  steps.run(...light);
  steps.wait(MOMENT);
  expect(steps, [present(PROPS.flame, GAIA)], failed);
  steps.run(...quench);
  steps.wait(WHILE);
  expect(steps, [not(present(PROPS.flame, GAIA))], failed);
}

/** The questions that follow are answered by key, so they need this to pass. */
export function checkDeselection(steps: Sequence): void {
  const prompt = steps.line(text.pressKey);
  steps.run(prompt.show);
  steps.branch({ when: [selected('left')], then: [prompt.hide, ...release('left')] });
  steps.wait(MOMENT);
  expect(steps, [not(selected('left'))], [...fail(steps, 'owner-change-deselects'), Sequence.STOP]);
}

/** What triggers cannot see or hear, the player is asked. */
export function askPlayer(steps: Sequence, { fell, explode }: Props): void {
  const ask = (check: keyof typeof text.questions, demonstration: Effect[]): void => {
    const prompt = steps.line(`${text.questions[check]}\n${text.answer}`);
    const failed = fail(steps, check);
    steps.run(prompt.show);
    if (demonstration.length > 0) steps.repeat(2 * WHILE, demonstration);
    steps.branch(
      { when: [selected('left')], then: [prompt.hide, ...release('left')] },
      { when: [selected('right')], then: [prompt.hide, ...release('right'), ...failed] },
    );
    steps.wait(MOMENT);
  };
  ask('no-corpses', fell);
  ask('hawks-explode', explode);
  ask('silent-selection', []);
}
