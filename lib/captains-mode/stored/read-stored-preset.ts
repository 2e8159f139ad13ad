import { AppError } from '@/lib/app-error';
import { readVersionCode } from '@/lib/library/version-code';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import type { Preset } from '@/lib/preset/preset';
import { isJsonObject } from '../preset-schema';
import { readPreset } from '../read-preset';
import { tidyPreset } from '../tidy-preset';
import { cutName } from './cut-name';
import { unreadable } from './parse-stored';

/** These follow `/preset/` or `/api/preset/` in addresses of our own. */
const PAGE_NAMES = ['create', 'import', 'list', 'new'];

/** New drafts can be made from it, so it has to pass today's checks. Throws an `AppError` with the cause. */
export function readStoredPreset(id: string, json: unknown): { preset: Preset; notes: string[] } {
  if (PAGE_NAMES.includes(id) || readVersionCode(id).version !== undefined) {
    throw new AppError('bad-input', `The address of a preset ${id} means something else here. Rename the file.`);
  }
  const name = isJsonObject(json) ? json.name : undefined;
  const cut = typeof name === 'string' && cutName(name) !== name ? { name: cutName(name) } : null;
  // Links lead to the file's name, whatever id is written in it.
  const fields = isJsonObject(json) ? { ...json, ...cut, presetId: undefined } : json;
  // Tidying could rename an option that the preset's drafts have, so it is only for files that need it.
  const exact = readPreset(fields);
  const reading = exact.ok ? exact : readPreset(tidyPreset(fields));
  if (!reading.ok) throw unreadable(reading.problems);
  return { preset: reading.preset, notes: cut ? [`Its name is cut to ${MAX_NAME_LENGTH} characters.`] : [] };
}
