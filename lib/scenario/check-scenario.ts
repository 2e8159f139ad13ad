import { AppError, isAppError } from '@/lib/app-error';
import { interpretFile } from './decode-scenario';
import { damaged } from './format/bytes';
import { pack, unpack } from './format/container';
import { readScenarioFile, writeScenarioFile } from './format/scenario-file';
import { toText } from './format/text';

export type ScenarioSummary = {
  version: string;
  name: string;
  fileBytes: number;
  bodyBytes: number;
  mapSize: number;
  players: number;
  units: number;
  triggers: number;
  conditions: number;
  effects: number;
  variables: string[];
};

/** Reads a file, writes it again, and throws unless both agree. Compressors differ, so bodies are compared inflated. */
export function checkScenario(bytes: Uint8Array): ScenarioSummary {
  const original = unpack(bytes);
  const file = readScenarioFile(original);
  if (hasSpareBytes(bytes)) throw damaged('other data follows the end of its compressed contents');
  const copy = unpack(pack(writeScenarioFile(file)));
  for (const part of ['header', 'body'] as const) {
    const offset = firstDifference(original[part], copy[part]);
    if (offset >= 0)
      throw new AppError('bad-input', `Written again, the scenario's ${part} differs at byte ${offset}.`);
  }
  const { name, map, players, units, triggers, variables } = interpretFile(file);
  return {
    version: toText(file.header.version),
    name,
    fileBytes: bytes.length,
    bodyBytes: original.body.length,
    mapSize: map.size,
    players: players.length,
    units: units.length,
    triggers: triggers.length,
    conditions: triggers.flatMap(({ conditions }) => conditions).length,
    effects: triggers.flatMap(({ effects }) => effects).length,
    variables: variables.map((variable) => variable.name),
  };
}

/** The inflater ignores what follows its stream, and does not say where that ended. A whole stream needs its last byte. */
function hasSpareBytes(bytes: Uint8Array): boolean {
  try {
    unpack(bytes.subarray(0, -1));
    return true;
  } catch (error) {
    if (isAppError(error)) return false;
    throw error;
  }
}

function firstDifference(a: Uint8Array, b: Uint8Array): number {
  const [longer, shorter] = a.length > b.length ? [a, b] : [b, a];
  return longer.findIndex((byte, offset) => byte !== shorter[offset]);
}
