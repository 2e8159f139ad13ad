import { buildScenario } from '@/lib/scenario/build-scenario';
import { encodeScenario } from '@/lib/scenario/encode-scenario';
import { EffectType } from '@/lib/scenario/trigger-parts';
import gameText from '@/messages/en/tetris-game.json' with { type: 'json' };
import text from '@/messages/en/tetris-self-test.json' with { type: 'json' };
import { ACTIONS } from '../layout';
import type { TetrisSettings } from '../settings';
import { TICKS_PER_SECOND } from '../timing';
import {
  askPlayer,
  checkClassicScript,
  checkDeselection,
  checkFlames,
  checkReplacement,
  checkStandardScript,
  checkStandingStill,
} from './checks';
import { PROPS_BY_DISPLAY } from './props';
import { is, Sequence, set, VARIABLES } from './sequence';
import { buildStage, release, selected } from './stage';

/** How long the game is given to end by itself. */
const OPENING_SECONDS = 6;

/** A small `.aoe2scenario` file that tries, in the real game, each behaviour that the simulator assumes. */
export function buildSelfTestScenario({ display, gameSpeed, format }: TetrisSettings): Uint8Array {
  const props = PROPS_BY_DISPLAY[display];
  const steps = new Sequence();
  steps.triggers.push({ name: 'Script', effects: [{ type: EffectType.scriptCall, message: props.script }] });
  const starting = steps.line(text.starting, true);
  const running = steps.line(text.running);

  steps.wait(OPENING_SECONDS);
  steps.run(starting.hide, running.show);
  if (display === 'classic') checkClassicScript(steps);
  else checkStandardScript(steps);
  steps.run(...props.prepare);
  checkReplacement(steps);
  checkStandingStill(steps);
  checkFlames(steps, props);
  steps.run(running.hide);
  checkDeselection(steps);
  askPlayer(steps, props);
  conclude(steps, TICKS_PER_SECOND[gameSpeed]);
  steps.onStop(running.hide, steps.line(text.stopped).show);

  return encodeScenario(
    buildScenario({
      name: text.name,
      author: 'Town Center',
      instructions: text.instructions,
      conquest: false,
      ...buildStage(),
      variables: VARIABLES.map((name, id) => ({ id, name })),
      triggers: steps.triggers,
    }),
    format,
  );
}

/** Gives the verdict, and then lets the player try the speed and the hotkeys, which depend on how the game is set up. */
function conclude(steps: Sequence, rate: number): void {
  steps.branch(
    { when: [is('Failures', 0)], then: [steps.line(`<GREEN>${text.passed}`).show] },
    { then: [steps.line(text.finished).show] },
  );
  const speed = steps.line(`${text.seconds}: <Clock>\n${text.speed.replace('{rate}', String(rate))}`);
  const heading = steps.line(text.keys);
  const keys = ACTIONS.map((action) => ({ action, line: steps.line(gameText.keys[action]) }));
  steps.run(set('Clock', 0), speed.show, heading.show, ...keys.map(({ line }) => line.show));
  for (const { action, line } of keys)
    steps.during({ when: [selected(action)], then: [line.hide, ...release(action)] });
}
