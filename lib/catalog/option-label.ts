import type { Option } from '@/lib/preset/preset';
import labels from './labels.json' with { type: 'json' };

const LABELS = new Map(Object.entries(labels));

const OTHER_GAME = /^(?:aoe[134]|aomgods)\.([A-Za-z]+)$/;

/** What people call an option. Its name stays fixed when the game renames it, and is a key in other games' sets. */
export function optionLabel({ name }: Pick<Option, 'name'>): string {
  return LABELS.get(name) ?? OTHER_GAME.exec(name)?.[1]?.replace(/([a-z])([A-Z])/g, '$1 $2') ?? name;
}

export type LabelOption = typeof optionLabel;

/**
 * Takes a file of `names/`, which holds by game the names that differ from the English. It goes by an option's name
 * and not its id, so one that its author has renamed keeps that name in every language.
 */
export function labelsIn(names: object): LabelOption {
  const local = new Map(
    Object.entries(names).flatMap(([game, table]: [string, Record<string, string>]) =>
      Object.entries(table).map(([name, label]) => [game === 'aoe2' ? name : `${game}.${name}`, label] as const),
    ),
  );
  return (option) => local.get(option.name) ?? optionLabel(option);
}
