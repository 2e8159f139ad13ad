import { AppError } from '@/lib/app-error';
import { NO_BYTES } from './format/bytes';
import { pack } from './format/container';
import { type Body, body, writeScenarioFile } from './format/scenario-file';
import { header, VictoryMode } from './format/setup-records';
import { toBytes, toTerminatedBytes } from './format/text';
import { trigger } from './format/trigger-records';
import { BLANK_TILE, unit } from './format/world-records';
import { withPlayers } from './encode-players';
import type { Scenario } from './scenario';
import { encodeTrigger } from './trigger-codec';

/** The versions that can be written, and all that differs between them. */
const VERSIONS = {
  '1.58': { triggerVersion: 4.9, effectSlotCount: 83 },
  '1.57': { triggerVersion: 4.7, effectSlotCount: 81 },
};
type Version = keyof typeof VERSIONS;

/** What the editor lists in a blank scenario of either version. */
const DLC_IDS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15, 16, 17, 18, 19];

/** A fixed date (1 July 2026), so that one scenario always gives the same bytes. */
const SAVED_AT = 1_782_864_000;

/** Writes an `.aoe2scenario` file. Whatever `Scenario` does not describe is as in a blank scenario. */
export function encodeScenario(scenario: Scenario, version: Version = '1.58'): Uint8Array {
  checkConsistency(scenario);
  const head = {
    ...header.blank,
    version: toBytes(version),
    savedAt: SAVED_AT,
    instructions: toTerminatedBytes(scenario.instructions),
    playerCount: scenario.players.length,
    dlcIds: DLC_IDS,
    author: toTerminatedBytes(scenario.author),
    triggerCount: scenario.triggers.length,
  };
  return pack(writeScenarioFile({ header: head, body: encodeBody(scenario, version) }));
}

function checkConsistency({ players, units, map }: Scenario): void {
  const refuse = (reason: string): never => {
    throw new AppError('bad-input', `The scenario cannot be written: ${reason}.`);
  };
  if (players.length < 1 || players.length > 8) refuse(`it has ${players.length} players, and needs 1 to 8`);
  if (map.terrain.length !== map.size ** 2) refuse(`its terrain does not cover ${map.size} by ${map.size} tiles`);
  if (new Set(units.map(({ id }) => id)).size < units.length) refuse('two units have the same id');
  for (const { id, owner, x, y } of units) {
    if (owner < 0 || owner > players.length) refuse(`unit ${id} belongs to player ${owner}, who is not in it`);
    if (!(Math.min(x, y) >= 0 && Math.max(x, y) < map.size)) refuse(`unit ${id} is off the map`);
  }
}

function encodeBody(scenario: Scenario, version: Version): Body {
  const { triggerVersion, effectSlotCount } = VERSIONS[version];
  const { name, instructions, map, conquest, units, triggers, externalScript } = scenario;
  const base = withPlayers(body(Number(version)).blank, scenario);
  const blankUnit = unit(Number(version)).blank;
  const blankTrigger = trigger(Number(version)).blank;
  return {
    ...base,
    setup: {
      ...base.setup,
      nextUnitId: units.reduce((next, { id }) => Math.max(next, id + 1), 0),
      fileName: toBytes(`${name}.aoe2scenario`),
    },
    texts: { ...base.texts, messages: base.texts.messages.with(0, toBytes(instructions)) },
    victory: conquest ? base.victory : { ...base.victory, mode: VictoryMode.custom, conquest: 0 },
    options: { ...base.options, triggerCount: triggers.length },
    map: {
      ...base.map,
      scriptName: toBytes(externalScript?.name ?? ''),
      width: map.size,
      height: map.size,
      tiles: encodeTiles(map.terrain),
    },
    objects: {
      ...base.objects,
      unitsByOwner: base.objects.unitsByOwner.map((_, owner) =>
        units.filter((placed) => placed.owner === owner).map((placed) => ({ ...blankUnit, ...placed })),
      ),
    },
    triggers: {
      ...base.triggers,
      triggerVersion,
      list: triggers.map((each) => encodeTrigger(each, blankTrigger, effectSlotCount)),
      displayOrder: scenario.triggerOrder,
      variables: scenario.variables.map(({ id, name }) => ({ id, name: toTerminatedBytes(name) })),
      legacyOrder: 0,
    },
    files: {
      ...base.files,
      // With no script these must be empty: a lone NUL is reported to make the game refuse the file.
      scriptPath: externalScript ? toBytes(`${externalScript.name}.xs`) : NO_BYTES,
      scriptText: toBytes(externalScript?.text ?? ''),
    },
  };
}

function encodeTiles(terrain: number[]): Uint8Array {
  const tiles = new Uint8Array(terrain.length * BLANK_TILE.length);
  terrain.forEach((id, index) => {
    tiles.set(BLANK_TILE, index * BLANK_TILE.length);
    tiles[index * BLANK_TILE.length] = id;
  });
  return tiles;
}
