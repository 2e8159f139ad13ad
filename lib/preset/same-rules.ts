import { isChoiceAction, type Preset } from './preset';

/** Whether two presets play alike and offer the same options. Their names, turn ids and pictures may differ. */
export function sameRules(a: Preset, b: Preset): boolean {
  return rulesOf(a) === rulesOf(b);
}

export function rulesOf({ pools, turns, limits }: Preset): string {
  const asSet = (items: unknown[]): string[] => [...new Set(items.map((item) => JSON.stringify(item)))].sort();
  return JSON.stringify([
    pools.map((pool) => [pool.id, asSet(pool.options.map(({ id, name, category }) => [id, name, category]))]),
    turns.map(({ action, owner, executor, exclusivity, hidden, parallel, poolId, categories }) =>
      isChoiceAction(action)
        ? [action, owner, executor, exclusivity, hidden, parallel, poolId, asSet(categories)]
        : action,
    ),
    asSet(limits.map(({ action, category, max }) => [action, category, max])),
  ]);
}
