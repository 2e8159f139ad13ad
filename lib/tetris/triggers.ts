import { GAIA, type Trigger } from '@/lib/scenario/scenario';
import { Comparison, ConditionType, type Effect, EffectType, Operation } from '@/lib/scenario/trigger-parts';
import { type Action, ACTIONS, HUMAN } from './layout';
import { codeOf, type Cue, CUES, ENTRY_POINTS, VARIABLES } from './signals';
import { GAME_TEXT } from './game-text';
import { keyBuildingId, START_VIEW } from './world';

const SOUNDS: Record<Cue, string> = {
  start: 'PLAY_WONDER_STARTED',
  move: 'PLAY_VILLAGER_WOOD_CHOP',
  lock: 'PLAY_WALL_SELECT',
  hold: 'PLAY_VILLAGER_MINING',
  refusal: 'PLAY_ERROR',
  fourRows: 'PLAY_TAUNT_30',
  gameOver: 'PLAY_PLAYER_ELIMINATED',
};

/** The game visits the triggers once a game second, in this order: read the keys, run the script, play its cue. */
export function buildTriggers(script: string): Partial<Trigger>[] {
  const welcome = objective('Welcome', GAME_TEXT.welcome, 1);
  const gameOver = { ...objective('Game over', GAME_TEXT.gameOver, 2), enabled: false };
  const head = [
    { name: 'Script', effects: [{ type: EffectType.scriptCall, message: script }] },
    setUp(),
    objective('Score', GAME_TEXT.score, 3),
    gameOver,
    welcome,
  ];
  const hide = (trigger: Partial<Trigger>): Effect => ({
    type: EffectType.deactivateTrigger,
    triggerId: head.indexOf(trigger),
  });
  const panelChanges: Partial<Record<Cue, Effect[]>> = {
    start: [hide(welcome), hide(gameOver)],
    gameOver: [{ type: EffectType.activateTrigger, triggerId: head.indexOf(gameOver) }],
  };
  return [
    ...head,
    // Each key overwrites the last, so the one that should win comes last.
    ...ACTIONS.toReversed().map(readKey),
    { name: 'Tick', looping: true, effects: [call(ENTRY_POINTS.tick)] },
    ...CUES.map((cue) => playCue(cue, panelChanges[cue] ?? [])),
  ];
}

function call(name: string): Effect {
  return { type: EffectType.scriptCall, message: `${name}();` };
}

function protect(unitIds: number[]): Effect {
  return { type: EffectType.disableDeletion, sourcePlayer: HUMAN, unitIds };
}

function setUp(): Partial<Trigger> {
  return {
    name: 'Set up',
    effects: [
      call(ENTRY_POINTS.setUp),
      protect(ACTIONS.map(keyBuildingId)),
      { type: EffectType.changeView, sourcePlayer: HUMAN, ...START_VIEW, scroll: 0 },
    ],
  };
}

/** An objective is ticked off when its trigger fires, so it waits for something that never happens. */
function objective(name: string, text: string, order: number): Partial<Trigger> {
  return {
    name,
    objective: { panelText: text, dialogText: text, order },
    conditions: [{ type: ConditionType.playerDefeated, player: GAIA, inverted: 0 }],
  };
}

/** Passing the building to Gaia and back deselects it, ready for the next press. */
function readKey(action: Action): Partial<Trigger> {
  const unitId = keyBuildingId(action);
  const give = (sourcePlayer: number, targetPlayer: number): Effect => ({
    type: EffectType.changeOwnership,
    unitIds: [unitId],
    sourcePlayer,
    targetPlayer,
    flash: 0,
  });
  return {
    name: `Key: ${action}`,
    looping: true,
    conditions: [{ type: ConditionType.objectSelected, unitId, player: HUMAN, inverted: 0 }],
    effects: [
      {
        type: EffectType.changeVariable,
        variable: VARIABLES.indexOf('Key'),
        operation: Operation.set,
        quantity: codeOf(ACTIONS, action),
      },
      give(HUMAN, GAIA),
      give(GAIA, HUMAN),
      // Whether protection survives a change of owner is not documented.
      protect([unitId]),
    ],
  };
}

function playCue(cue: Cue, otherEffects: Effect[]): Partial<Trigger> {
  return {
    name: `Cue: ${cue}`,
    looping: true,
    conditions: [
      {
        type: ConditionType.variableValue,
        variable: VARIABLES.indexOf('Cue'),
        comparison: Comparison.equal,
        quantity: codeOf(CUES, cue),
        inverted: 0,
      },
    ],
    effects: [{ type: EffectType.playSound, sourcePlayer: HUMAN, sound: SOUNDS[cue], globalSound: 0 }, ...otherEffects],
  };
}
