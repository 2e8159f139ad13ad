import type { Option } from '@/lib/preset/preset';
import { type AddedOption, optionOf } from './added-options';
import { CIVILISATIONS, type Expansion, EXPANSIONS, RANKED_CIVILISATIONS } from './civilisations';
import { listedFactions, listedMaps } from './listed-options';
import { MAPS } from './maps';
import aoe1 from './sets/aoe1.json' with { type: 'json' };
import aoe3 from './sets/aoe3.json' with { type: 'json' };
import aoe4 from './sets/aoe4.json' with { type: 'json' };
import aoe4maps from './sets/aoe4maps.json' with { type: 'json' };
import aomgods from './sets/aomgods.json' with { type: 'json' };

// This holds every catalogue, so only the editor should load it. Other pages need no more than `optionLabel`.

export type Game = 'aoe1' | 'aoe2' | 'aoe3' | 'aoe4' | 'aom';

export interface OptionSet {
  /** As in the fragment of `/preset/create#aoe4maps`. */
  id: string;
  game: Game;
  kind: 'civilisations' | 'maps';
  options: readonly Option[];
  /** What a new preset on this set starts with. */
  preselected: readonly Option[];
  expansions?: readonly Expansion[];
}

function factions(id: string, game: Game, options: Option[]): OptionSet {
  return { id, game, kind: 'civilisations', options, preselected: options };
}

export const DEFAULT_SET: OptionSet = {
  id: 'aoe2',
  game: 'aoe2',
  kind: 'civilisations',
  options: CIVILISATIONS,
  preselected: RANKED_CIVILISATIONS,
  expansions: EXPANSIONS,
};

export const OPTION_SETS: readonly OptionSet[] = [
  DEFAULT_SET,
  { id: 'aoe2maps', game: 'aoe2', kind: 'maps', options: MAPS, preselected: [] },
  factions('aoe1', 'aoe1', listedFactions(aoe1)),
  factions('aoe3', 'aoe3', listedFactions(aoe3)),
  factions('aoe4', 'aoe4', listedFactions(aoe4)),
  { id: 'aoe4maps', game: 'aoe4', kind: 'maps', options: listedMaps(aoe4maps), preselected: [] },
  factions('aomgods', 'aom', listedFactions(aomgods)),
];

/** The sets with these options after their own. Added civilisations count as the newest, and none is preselected. */
export function setsWith(added: readonly AddedOption[]): readonly OptionSet[] {
  return OPTION_SETS.map((set) => {
    const more = set.game === 'aoe2' ? added.filter(({ kind }) => kind === set.kind).map(optionOf) : [];
    if (more.length === 0) return set;
    const newest = set.expansions?.find(({ name }) => !name)?.options ?? [];
    const expansions = set.expansions?.filter(({ name }) => name).concat({ options: [...newest, ...more] });
    return { ...set, options: [...set.options, ...more], expansions };
  });
}

/** How many of the options are the set's own, unchanged. Two games share some map ids, so the picture counts too. */
export function countFrom(set: OptionSet, options: readonly Option[]): number {
  const own = new Map(set.options.map((option) => [option.id, option]));
  return options.filter(({ id, name, images }) => {
    const original = own.get(id);
    return original?.name === name && original.images?.unit === images?.unit;
  }).length;
}

/** The set that most of the options come from. */
export function closestSet(options: readonly Option[], sets = OPTION_SETS): OptionSet {
  return sets.reduce((best, set) => (countFrom(set, options) > countFrom(best, options) ? set : best));
}
