import { type LabelOption, optionLabel } from '@/lib/catalog/option-label';
import { DEFAULT_CLOCK, type ClockRules } from '@/lib/preset/clock';
import type { CategoryLimit, Option, Preset } from '@/lib/preset/preset';

export type Change =
  | { kind: 'name' | 'pool-renamed' | 'option-renamed'; from: string; to: string }
  | { kind: 'pool-added' | 'pool-removed'; pool: string }
  | { kind: 'options-added' | 'options-removed' | 'pictures'; names: string[] }
  | { kind: 'category' | 'pool'; names: string[]; to: string }
  | { kind: 'limit'; action: CategoryLimit['action']; category: string; from?: number; to?: number }
  | { kind: 'clock'; from: ClockRules; to: ClockRules };

/** What changed from one preset to another, apart from the turns. */
export function comparePresets(before: Preset, after: Preset, label: LabelOption = optionLabel): Change[] {
  const changes: Change[] = [];
  if (before.name !== after.name) changes.push({ kind: 'name', from: before.name, to: after.name });
  changes.push(...poolChanges(before, after), ...optionChanges(before, after, label), ...limitChanges(before, after));
  const [from, to] = [before.clock ?? DEFAULT_CLOCK, after.clock ?? DEFAULT_CLOCK];
  const rules = Object.keys(DEFAULT_CLOCK) as (keyof ClockRules)[];
  if (rules.some((rule) => from[rule] !== to[rule])) changes.push({ kind: 'clock', from, to });
  return changes;
}

function* poolChanges(before: Preset, after: Preset): Generator<Change> {
  for (const { id, name } of before.pools) {
    const kept = after.pools.find((pool) => pool.id === id);
    if (!kept) yield { kind: 'pool-removed', pool: name };
    else if (kept.name !== name) yield { kind: 'pool-renamed', from: name, to: kept.name };
  }
  for (const { id, name } of after.pools) {
    if (!before.pools.some((pool) => pool.id === id)) yield { kind: 'pool-added', pool: name };
  }
}

function* optionChanges(before: Preset, after: Preset, label: LabelOption): Generator<Change> {
  const [old, current] = [optionsById(before), optionsById(after)];
  const named = (test: (option: PooledOption, was: PooledOption) => boolean): string[] =>
    [...current.values()].flatMap((option) => {
      const was = old.get(option.id);
      return was && test(option, was) ? [label(option)] : [];
    });
  const lists: Extract<Change, { names: string[] }>[] = [
    { kind: 'options-added', names: [...current.values()].filter(({ id }) => !old.has(id)).map(label) },
    { kind: 'options-removed', names: [...old.values()].filter(({ id }) => !current.has(id)).map(label) },
    { kind: 'pictures', names: named(({ images }, was) => JSON.stringify(images) !== JSON.stringify(was.images)) },
    ...after.pools.map(({ id, name }) => ({
      kind: 'pool' as const,
      to: name,
      names: named(({ poolId }, was) => poolId === id && was.poolId !== id),
    })),
  ];
  const byCategory = new Map<string, string[]>();
  for (const option of current.values()) {
    const was = old.get(option.id);
    if (was && was.name !== option.name) yield { kind: 'option-renamed', from: was.name, to: option.name };
    if (was && was.category !== option.category) {
      byCategory.set(option.category, [...(byCategory.get(option.category) ?? []), label(option)]);
    }
  }
  yield* lists.filter(({ names }) => names.length > 0);
  for (const [to, names] of byCategory) yield { kind: 'category', to, names };
}

type PooledOption = Option & { poolId: string };

function optionsById({ pools }: Preset): Map<string, PooledOption> {
  return new Map(pools.flatMap(({ id, options }) => options.map((option) => [option.id, { ...option, poolId: id }])));
}

function* limitChanges(before: Preset, after: Preset): Generator<Change> {
  const byKey = (limits: CategoryLimit[]): Map<string, CategoryLimit> =>
    new Map(limits.map((limit) => [`${limit.action} ${limit.category}`, limit]));
  const [old, current] = [byKey(before.limits), byKey(after.limits)];
  for (const [key, { action, category }] of new Map([...old, ...current])) {
    const [from, to] = [old.get(key)?.max, current.get(key)?.max];
    if (from !== to) yield { kind: 'limit', action, category, from, to };
  }
}
