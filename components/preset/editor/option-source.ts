import { closestSet, countFrom, DEFAULT_SET, OPTION_SETS, type OptionSet } from '@/lib/catalog/option-sets';
import type { Pool } from '@/lib/preset/preset';

/** What the options panel shows. With the custom list open, `set` still says which game pasted names belong to. */
export interface OptionSource {
  set: OptionSet;
  custom: boolean;
}

export function sourceOf({ options }: Pool, sets = OPTION_SETS): OptionSource {
  const set = closestSet(options, sets);
  return { set, custom: countFrom(set, options) < options.length };
}

/** Captains Mode's links name a set in their fragment, such as `#aoe4maps` or `#custom`. */
export function sourceInFragment(fragment: string, sets: readonly OptionSet[]): OptionSource | undefined {
  const custom = fragment === '#custom';
  const set = sets.find(({ id }) => id === (custom ? DEFAULT_SET.id : fragment.slice(1)));
  return set && { set, custom };
}
