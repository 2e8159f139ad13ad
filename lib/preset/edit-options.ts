import { CIVILISATION_IDS } from '@/lib/catalog/civilisations';
import {
  allOptions,
  DEFAULT_CATEGORY,
  isChoiceAction,
  type CategoryLimit,
  type Option,
  type Pool,
  type Preset,
} from './preset';
import { isReserved } from './reserved-ids';

// These work on presets in the middle of an edit, which may not pass the checks.

export function categoriesIn(options: readonly Option[]): string[] {
  return [...new Set(options.map(({ category }) => category))];
}

/** Whether a mask can stand for the option without losing anything. */
function fitsMask({ id, name, category, images, i18nPrefix }: Option): boolean {
  return (
    CIVILISATION_IDS.includes(id) && name === id && category === DEFAULT_CATEGORY && !images && i18nPrefix === undefined
  );
}

/** Replaces a pool's options. Turns that could choose anything in it still can; narrower ones are left alone. */
export function setPoolOptions(preset: Preset, poolId: string, options: Option[]): Preset {
  const before = categoriesIn(preset.pools.find(({ id }) => id === poolId)?.options ?? []);
  const after = categoriesIn(options);
  const kind = options.length > 0 && options.every(fitsMask) ? 'civilisations' : 'list';
  const same = before.length === after.length && before.every((name) => after.includes(name));
  const turns = preset.turns.map((turn) => {
    if (same) return turn;
    const tookAll =
      before.length > 0 ? before.every((name) => turn.categories.includes(name)) : turn.categories.length === 0;
    return isChoiceAction(turn.action) && turn.poolId === poolId && tookAll ? { ...turn, categories: after } : turn;
  });
  const pools = preset.pools.map((pool): Pool => (pool.id === poolId ? { ...pool, kind, options } : pool));
  return dropLostCategories({ ...preset, pools, turns });
}

/** Adds options to a pool. One that is there already takes the new category and picture; other pools keep theirs. */
export function addOptions(
  preset: Preset,
  poolId: string,
  options: Option[],
): { preset: Preset; added: number; known: number; elsewhere: number } {
  const present = preset.pools.find(({ id }) => id === poolId)?.options ?? [];
  const taken = new Set(allOptions(preset).map(({ id }) => id));
  const given = new Map(options.map((option) => [option.id, option]));
  const added = options.filter(({ id }) => !taken.has(id));
  const known = present.filter(({ id }) => given.has(id)).length;
  return {
    preset: setPoolOptions(preset, poolId, [...present.map((option) => given.get(option.id) ?? option), ...added]),
    added: added.length,
    known,
    elsewhere: options.length - added.length - known,
  };
}

/** Changes one option wherever it is. Does nothing if it has gone, as it may have while its picture was uploaded. */
export function changeOption(preset: Preset, id: string, change: Partial<Option>): Preset {
  const pool = preset.pools.find(({ options }) => options.some((option) => option.id === id));
  const options = pool?.options.map((option) => (option.id === id ? { ...option, ...change } : option));
  return pool && options ? setPoolOptions(preset, pool.id, options) : preset;
}

/**
 * Captains Mode's tools show a custom option's id, so that follows the name where it can. A built-in option keeps
 * its id, and with it its emblem and its place in statistics.
 */
export function renameOption(preset: Preset, { id, name: before }: Option, name: string): Preset {
  const custom = id === before && !CIVILISATION_IDS.includes(id);
  const free = !isReserved(name) && allOptions(preset).every((other) => other.id !== name);
  return changeOption(preset, id, custom && free ? { id: name, name } : { name });
}

/** A control turn's categories have no effect and are not shown, but one that no option has would be refused. */
function dropLostCategories(preset: Preset): Preset {
  const offered = new Set(categoriesIn(preset.pools.flatMap((pool) => pool.options)));
  const turns = preset.turns.map((turn) =>
    isChoiceAction(turn.action) ? turn : { ...turn, categories: turn.categories.filter((name) => offered.has(name)) },
  );
  return { ...preset, turns };
}

/** An empty pool, with the kind of id that Captains Mode gives further pools. */
export function newPool({ pools }: Preset, name: string): Pool {
  let number = 2;
  while (pools.some(({ id }) => id === `pool-${number}`)) number++;
  return { id: `pool-${number}`, name, kind: 'list', options: [] };
}

export function removePool(preset: Preset, poolId: string): Preset {
  return dropLostCategories({ ...preset, pools: preset.pools.filter(({ id }) => id !== poolId) });
}

/** No `max` means no limit. */
export function setLimit(
  preset: Preset,
  action: CategoryLimit['action'],
  category: string,
  max: number | undefined,
): Preset {
  const others = preset.limits.filter((limit) => limit.action !== action || limit.category !== category);
  return { ...preset, limits: max === undefined ? others : [...others, { action, category, max }] };
}
