import { optionLabel } from '@/lib/catalog/option-label';
import type { Option } from '@/lib/preset/preset';

/** Two initials, or the start of a single word. A number is kept, as it is all that tells "Map 1" from "Map 12". */
function lettersOf(name: string): string {
  const words =
    name
      .normalize('NFC')
      .replace(/['’]/g, '')
      .match(/[\p{Letter}\p{Mark}]+|\p{Number}+/gu) ?? [];
  const [first = '', second = ''] = words.filter((word, index) => index === 0 || !/^(of|the)$/.test(word));
  const start = (word: string, length: number): string => [...word].slice(0, length).join('');
  const initial = (word: string): string => start(word.toUpperCase(), 1);
  const number = words.findLast((word) => /^\d{1,2}$/.test(word));
  if (number && number !== first) return initial(first) + number;
  const [one, two] = [initial(first), initial(second)];
  // A doubled initial can spell a hate group's mark, as "Sacred Springs" would.
  return two && two !== one ? `${one}${two}` : start(first, 2);
}

export function monogramOf(option: Pick<Option, 'id' | 'name'>): string {
  return lettersOf(optionLabel(option)) || lettersOf(option.id);
}
