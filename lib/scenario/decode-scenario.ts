import { damaged } from './format/bytes';
import { unpack } from './format/container';
import { type Body, readScenarioFile, type ScenarioFile } from './format/scenario-file';
import { Stance, VictoryMode } from './format/setup-records';
import { toText } from './format/text';
import { BLANK_TILE } from './format/world-records';
import type { Player, Scenario } from './scenario';
import { decodeTrigger, inOrder } from './trigger-codec';

/** Reads an `.aoe2scenario` file, or throws an `AppError` that says in one line why it cannot. */
export function decodeScenario(bytes: Uint8Array): Scenario {
  return interpretFile(readScenarioFile(unpack(bytes)));
}

export function interpretFile({ header, body }: ScenarioFile): Scenario {
  const { setup, victory, objects, triggers, files } = body;
  const runsById = triggers.legacyOrder !== 0;
  const triggerIds = [...triggers.list.keys()];
  const scriptName = toText(body.map.scriptName);
  return {
    name: toText(setup.fileName).replace(/\.aoe2scenario$/, ''),
    author: toText(header.author),
    instructions: toText(header.instructions),
    map: decodeMap(body.map),
    players: decodePlayers(body),
    conquest: victory.mode !== VictoryMode.custom || victory.conquest !== 0,
    units: objects.unitsByOwner.flatMap((units, owner) =>
      units.map(({ id, type, x, y, rotation }) => ({ id, type, owner, x, y, rotation })),
    ),
    triggers: triggers.list.map((trigger) => decodeTrigger(trigger, runsById)),
    triggerOrder: runsById ? triggerIds : inOrder(triggerIds, triggers.displayOrder),
    variables: triggers.variables.map(({ id, name }) => ({ id, name: toText(name) })),
    ...(scriptName ? { externalScript: { name: scriptName, text: toText(files.scriptText) } } : {}),
  };
}

function decodeMap({ width, height, tiles }: Body['map']): Scenario['map'] {
  if (width !== height) throw damaged(`its map is ${width} by ${height} tiles, and not square`);
  return { size: width, terrain: Array.from({ length: width * height }, (_, i) => tiles[i * BLANK_TILE.length] ?? 0) };
}

function decodePlayers({ setup, players, diplomacy, map }: Body): Player[] {
  const slots = setup.slots.slice(0, 8).filter(({ active }) => active !== 0);
  const numbers = slots.map((_, slot) => slot + 1);
  return slots.map(({ human, civilisation, civilisationId }, slot) => {
    const view = map.startViews[slot + 1];
    const name = setup.playerNames[slot];
    return {
      name: name ? toText(name) : '',
      human: human !== 0,
      civilisation: toText(civilisation) || String(civilisationId),
      colour: players.resources[slot]?.colour ?? slot,
      allies: numbers.filter((other) => other !== slot + 1 && diplomacy.stances[slot]?.[other - 1] === Stance.ally),
      ...(view && view.x >= 0 ? { view } : {}),
    };
  });
}
