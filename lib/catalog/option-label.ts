import type { Option } from '@/lib/preset/preset';
import labels from './labels.json' with { type: 'json' };

const LABELS = new Map(Object.entries(labels));

const OTHER_GAME = /^(?:aoe[134]|aomgods)\.([A-Za-z]+)$/;

/** What people call an option. Its name stays fixed when the game renames it, and is a key in other games' sets. */
export function optionLabel({ name }: Pick<Option, 'name'>): string {
  return LABELS.get(name) ?? OTHER_GAME.exec(name)?.[1]?.replace(/([a-z])([A-Z])/g, '$1 $2') ?? name;
}
