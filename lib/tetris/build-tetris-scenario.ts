import { buildScenario } from '@/lib/scenario/build-scenario';
import { encodeScenario } from '@/lib/scenario/encode-scenario';
import { GAME_TEXT } from './game-text';
import { buildScript } from './script/build-script';
import type { TetrisSettings } from './settings';
import { VARIABLES } from './signals';
import { buildTriggers } from './triggers';
import { buildMap, buildPlayers, buildUnits } from './world';

/** The `.aoe2scenario` file. The same settings always give the same bytes. */
export function buildTetrisScenario(settings: TetrisSettings): Uint8Array {
  return encodeScenario(
    buildScenario({
      name: 'Tetris',
      author: 'Town Center',
      instructions: GAME_TEXT.instructions,
      map: buildMap(),
      players: buildPlayers(),
      // Everyone is allied, so conquest could be won at once.
      conquest: false,
      units: buildUnits(),
      variables: VARIABLES.map((name, id) => ({ id, name })),
      triggers: buildTriggers(buildScript(settings)),
    }),
  );
}
