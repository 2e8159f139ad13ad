import type { Preset } from '@/lib/preset/preset';
import { CIVILISATION_DRAFTS } from './starters/civilisation-drafts';
import { MAP_DRAFTS } from './starters/map-drafts';
import type { Starter } from './starters/starter';

// Of presets that nobody has used yet, the library lists the newest first, so the shortest series are installed last.
const starters = Object.entries({ ...CIVILISATION_DRAFTS, ...MAP_DRAFTS }).sort(([a], [b]) => (a < b ? 1 : -1));

/** By id. Links hold these ids, so they stay; the underscore keeps them apart from generated ones. */
export const STARTER_PRESETS: Record<string, Preset> = Object.fromEntries(
  starters.map(([id, { preset }]) => [id, preset]),
);

export const STARTER_NOTES: Record<string, Omit<Starter, 'preset'>> = Object.fromEntries(
  starters.map(([id, { description, tags }]) => [id, { description, tags }]),
);
