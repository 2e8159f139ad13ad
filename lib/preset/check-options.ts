import { isChoiceAction, type Option, type UncheckedPreset } from './preset';
import { problem, type Problem } from './problem';
import { isReserved } from './reserved-ids';

export function* checkOptions(preset: UncheckedPreset): Generator<Problem> {
  const options = preset.pools.flatMap((pool) => pool.options);
  const seen = new Set<string>();
  for (const [index, { id }] of options.entries()) {
    if (id === '') yield problem('emptyOptionId', { option: id, position: index + 1 });
    if (isReserved(id)) yield problem('reservedOption', { option: id });
    if (seen.has(id)) yield problem('repeatedOption', { option: id });
    seen.add(id);
  }
  yield* checkCategories(preset, options);
  yield* checkPools(preset);
}

/** Each category, with the first option that has it. */
function categoriesOf(options: Option[]): Map<string, string> {
  return new Map(options.toReversed().map(({ category, id }) => [category, id]));
}

function* checkCategories({ turns, limits }: UncheckedPreset, options: Option[]): Generator<Problem> {
  const offered = categoriesOf(options);
  const listed = new Set(turns.flatMap((turn) => turn.categories));
  if (options.length === 0) {
    if (turns.length > 0) yield problem('noOptions');
  } else {
    for (const [turn, { categories }] of turns.entries()) {
      const category = categories.find((name) => !offered.has(name));
      if (category !== undefined) yield problem('categoryWithoutOptions', { turn, category });
    }
  }
  for (const [category, option] of offered) {
    if (!listed.has(category)) yield problem('categoryWithoutTurns', { category, option });
  }
  const stray = limits.find(({ category }) => !listed.has(category));
  if (stray) yield problem('limitWithoutTurns', { category: stray.category });
}

function* checkPools({ pools, turns }: UncheckedPreset): Generator<Problem> {
  const several = pools.length > 1;
  const byId = new Map<string, { name: string; offered: Map<string, string>; listed?: Set<string> }>();
  for (const [index, { id, name, options }] of pools.entries()) {
    if (several && name.trim() === '') yield problem('unnamedPool', { position: index + 1 });
    if (byId.has(id)) yield problem('repeatedPool', { pool: id });
    else byId.set(id, { name, offered: categoriesOf(options) });
  }
  for (const [turn, { action, poolId, categories }] of turns.entries()) {
    if (!isChoiceAction(action)) continue;
    const pool = byId.get(poolId);
    if (!pool) yield problem('unknownPool', { turn, pool: poolId });
    if (!pool || !several) continue;
    if (!categories.some((name) => pool.offered.has(name)))
      yield problem('poolWithoutCategory', { turn, pool: pool.name });
    pool.listed ??= new Set();
    for (const name of categories) pool.listed.add(name);
  }
  for (const { name, offered, listed } of byId.values()) {
    for (const [category, option] of offered) {
      if (listed && !listed.has(category)) yield problem('poolCategoryWithoutTurns', { pool: name, category, option });
    }
  }
}
