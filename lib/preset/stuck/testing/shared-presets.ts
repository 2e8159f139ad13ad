import { readdirSync, readFileSync } from 'node:fs';
import { readPresetFile } from '@/lib/captains-mode/read-preset-file';
import { readSharedLines, sharedPath } from '@/lib/testing/shared-data';
import type { Preset } from '../../preset';

function read(text: string, source: string): Preset {
  const reading = readPresetFile(text, source);
  if (!reading.ok) throw new Error(`${source} is not a valid preset.`);
  return reading.preset;
}

export function realPresets(): Preset[] {
  const names = readdirSync(sharedPath('real')).filter((name) => name.endsWith('.json'));
  return names.map((name) => read(readFileSync(sharedPath('real', name), 'utf8'), name));
}

export function conformancePresets(): Preset[] {
  return readSharedLines('conformance-public.jsonl').map(({ id, preset }) => read(JSON.stringify(preset), id));
}
