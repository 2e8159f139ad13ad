import { DEFAULT_CATEGORY, type Option } from '@/lib/preset/preset';
import aoe2 from './sets/aoe2.json' with { type: 'json' };

/** In the order of their bits in a Captains Mode mask: add new ones at the end of the file, and never remove one. */
export const CIVILISATION_IDS: readonly string[] = aoe2.civilisations.map(({ id }) => id);

/** Every Age of Empires II civilisation, ordered by id. */
export const CIVILISATIONS: readonly Option[] = CIVILISATION_IDS.toSorted().map((id) => ({
  id,
  name: id,
  category: DEFAULT_CATEGORY,
}));

function civilisationsWhere(test: (entry: (typeof aoe2.civilisations)[number]) => boolean): Option[] {
  const ids = new Set(aoe2.civilisations.filter(test).map(({ id }) => id));
  return CIVILISATIONS.filter(({ id }) => ids.has(id));
}

/** Those of ranked play, which a new preset starts with. */
export const RANKED_CIVILISATIONS: readonly Option[] = civilisationsWhere(({ ranked }) => ranked);

export interface Expansion {
  /** Absent for the civilisations whose expansion the catalogue does not name. */
  name?: string;
  options: readonly Option[];
}

/** In the order of their release. */
export const EXPANSIONS: readonly Expansion[] = [...aoe2.expansions, undefined]
  .map((name) => ({ name, options: civilisationsWhere(({ expansion }) => expansion === name) }))
  .filter(({ options }) => options.length > 0);
