import { parseJsonText } from '@/lib/text-file';
import { isJsonObject } from './preset-schema';
import { readPreset, type PresetReading } from './read-preset';
import { tidyPreset } from './tidy-preset';

export const MAX_PRESET_FILE_BYTES = 1024 * 1024;

/**
 * Reads the text of a preset, of `{preset}` or of a draft, forgiving letter case and stray spaces.
 * Throws an `AppError` that starts with `source` if the text is not JSON.
 */
export function readPresetFile(text: string, source: string): PresetReading {
  const json = findPreset(parseJsonText(withoutFence(text), source));
  const tidied = readPreset(tidyPreset(json));
  if (tidied.ok) return tidied;
  // Two ids that differ only in their spaces are valid as they stand.
  const exact = readPreset(json);
  return exact.ok ? exact : tidied;
}

/** JSON copied from a chat often comes inside a code fence. Line numbers stay as they are. */
function withoutFence(text: string): string {
  const trimmed = text.trim();
  if (!trimmed.startsWith('```') || !trimmed.endsWith('```')) return text;
  return text
    .trimEnd()
    .slice(0, -3)
    .replace(/```[a-z]*/i, '');
}

function findPreset(json: unknown): unknown {
  if (!isJsonObject(json)) return undefined;
  const fields = new Map(Object.entries(json).map(([key, value]) => [key.trim().toLowerCase(), value]));
  if (fields.has('turns')) return json;
  if (fields.has('preset')) return fields.get('preset');
  return ['encodedcivilisations', 'draftoptions', 'pools'].some((key) => fields.has(key)) ? json : undefined;
}
