import { GAIA, type Trigger } from '@/lib/scenario/scenario';
import { ConditionType, type Effect, EffectType, Operation } from '@/lib/scenario/trigger-parts';
import { type Action, ACTIONS, HUMAN } from '../layout';
import { buildScript } from '../script/build-script';
import type { TetrisSettings } from '../settings';
import { codeOf, type Cue, CUES, ENTRY_POINTS, VARIABLES } from '../signals';
import { keyBuildingId, START_VIEW } from '../world';
import { classicTriggers } from './classic-display';
import { buildPanel } from './panel';
import { call, type Plan, protect, variableIs, wire } from './wiring';

const SOUNDS: Record<Cue, string> = {
  start: 'PLAY_WONDER_STARTED',
  move: 'PLAY_VILLAGER_WOOD_CHOP',
  lock: 'PLAY_WALL_SELECT',
  hold: 'PLAY_VILLAGER_MINING',
  refusal: 'PLAY_ERROR',
  fourRows: 'PLAY_TAUNT_30',
  gameOver: 'PLAY_PLAYER_ELIMINATED',
  finished: 'PLAY_WONDER_STARTED',
};

/** The game visits the triggers once a game second, in this order: read the keys, run the script, show the result. */
export function buildTriggers(settings: TetrisSettings): Partial<Trigger>[] {
  const panel = buildPanel(settings);
  const cues = CUES.filter((cue) => settings.sounds || panel.changes[cue]).map((cue) => ({
    name: `Cue: ${cue}`,
    looping: true,
    conditions: [variableIs('Cue', codeOf(CUES, cue))],
    effects: settings.sounds ? [playSound(cue)] : [],
    ...panel.changes[cue],
  }));
  return wire([
    { name: 'Script', effects: [{ type: EffectType.scriptCall, message: buildScript(settings) }] },
    setUp(),
    ...panel.objectives,
    // Each key overwrites the last, so the one that should win comes last.
    ...ACTIONS.toReversed().map(readKey),
    { name: 'Tick', looping: true, effects: [call(ENTRY_POINTS.tick)] },
    ...cues,
    ...panel.announcer,
    ...(settings.display === 'classic' ? classicTriggers(settings) : []),
  ]);
}

function setUp(): Plan {
  return {
    name: 'Set up',
    effects: [
      call(ENTRY_POINTS.setUp),
      protect(ACTIONS.map(keyBuildingId)),
      { type: EffectType.changeView, sourcePlayer: HUMAN, ...START_VIEW, scroll: 0 },
    ],
  };
}

/** Passing the building to Gaia and back deselects it, ready for the next press. */
function readKey(action: Action): Plan {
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

function playSound(cue: Cue): Effect {
  return { type: EffectType.playSound, sourcePlayer: HUMAN, sound: SOUNDS[cue], globalSound: 0 };
}
