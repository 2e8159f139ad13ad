import type { Option } from '@/lib/preset/preset';
import { optionLabel } from './option-label';

const exactKey = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();

/** Only Latin accents go, because in other scripts a mark makes another letter. */
export const looseKey = (name: string): string =>
  exactKey(name)
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+|[\s_'’.-]/gu, '');

/**
 * Finds an option by a name as people type it: its label, name or id, in any letter case, with or without spaces,
 * hyphens and accents. An exact spelling wins over a loose one, and then the earlier option.
 */
export function optionFinder(options: readonly Option[]): (typed: string) => Option | undefined {
  const indexBy = (key: (name: string) => string): Map<string, Option> =>
    new Map(
      options
        .toReversed()
        .flatMap((option) => [option.id, option.name, optionLabel(option)].map((name) => [key(name), option] as const)),
    );
  const [exact, loose] = [indexBy(exactKey), indexBy(looseKey)];
  loose.delete('');
  return (typed) => exact.get(exactKey(typed)) ?? loose.get(looseKey(typed));
}
