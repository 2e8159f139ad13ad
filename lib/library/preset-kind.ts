import { MAPS } from '@/lib/catalog/maps';
import type { Pool, Preset } from '@/lib/preset/preset';
import { RANKED_CIVILISATIONS } from '@/lib/catalog/civilisations';

export const PRESET_KINDS = ['civilisations', 'maps', 'other'] as const;
export type PresetKind = (typeof PRESET_KINDS)[number];

const CIVILISATION_NAMES = new Set(RANKED_CIVILISATIONS.map(({ name }) => name.toLowerCase()));
const MAP_NAMES = new Set(MAPS.map(({ name }) => name.toLowerCase()));

/** What a preset drafts. One with several pools can be of several kinds. */
export function presetKinds({ pools }: Preset): PresetKind[] {
  return [...new Set(pools.map(poolKind))];
}

function poolKind({ kind, options }: Pool): PresetKind {
  if (kind === 'civilisations') return kind;
  const among = (names: Set<string>): number => options.filter(({ name }) => names.has(name.toLowerCase())).length;
  const [civilisations, maps] = [among(CIVILISATION_NAMES), among(MAP_NAMES)];
  // Events make many of their own maps, so a few known names are enough to tell.
  if (Math.max(civilisations, maps) * 4 < options.length) return 'other';
  return civilisations > maps ? 'civilisations' : 'maps';
}
