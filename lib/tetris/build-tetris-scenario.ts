import { buildScenario } from '@/lib/scenario/build-scenario';
import { encodeScenario } from '@/lib/scenario/encode-scenario';
import { gameText } from './game-text';
import { placeholdersOf } from './placeholders';
import type { TetrisSettings } from './settings';
import { CLASSIC_VARIABLES, VARIABLES } from './signals';
import { buildTriggers } from './triggers/build-triggers';
import { buildMap, buildPlayers, buildUnits } from './world';

/** The `.aoe2scenario` file. The same settings always give the same bytes. */
export function buildTetrisScenario(settings: TetrisSettings): Uint8Array {
  const classic = settings.display === 'classic';
  const scenario = buildScenario({
    name: 'Tetris',
    author: 'Town Center',
    instructions: gameText(settings).instructions,
    map: buildMap(settings),
    players: buildPlayers(settings),
    // Everyone is allied, so conquest could be won at once.
    conquest: false,
    units: [...buildUnits(), ...(classic ? placeholdersOf(settings).units : [])],
    variables: (classic ? CLASSIC_VARIABLES : VARIABLES).map((name, id) => ({ id, name })),
    triggers: buildTriggers(settings),
  });
  return encodeScenario(scenario, settings.format);
}
