import { checkPreset } from '@/lib/preset/check-preset';
import { allOptions, type Preset } from '@/lib/preset/preset';

export type Reduction =
  | { ok: true; preset: Preset; /** Their names. */ removed: string[] }
  | { ok: false; error: 'unknown-option' | 'too-few-options'; option?: string };

/** The preset with some options taken out, as for a captain who does not own an expansion. */
export function withoutOptions(preset: Preset, optionIds: string[]): Reduction {
  if (optionIds.length === 0) return { ok: true, preset, removed: [] };
  const unwanted = new Set(optionIds);
  const removed = allOptions(preset).filter(({ id }) => unwanted.has(id));
  const unknown = optionIds.find((id) => !removed.some((option) => option.id === id));
  if (unknown !== undefined) return { ok: false, error: 'unknown-option', option: unknown };

  const pools = preset.pools.map((pool) => ({ ...pool, options: pool.options.filter(({ id }) => !unwanted.has(id)) }));
  const checked = checkPreset({ ...preset, pools });
  if (!checked.ok) return { ok: false, error: 'too-few-options' };
  return { ok: true, preset: checked.preset, removed: removed.map(({ name }) => name) };
}
