import { MAPS } from '@/lib/catalog/maps';
import { optionLabel } from '@/lib/catalog/option-label';
import type { Option } from '@/lib/preset/preset';

function wordsOf(name: string): string[] {
  const words =
    name
      .normalize('NFC')
      .replace(/['’]/g, '')
      .match(/[\p{Letter}\p{Mark}]+|\p{Number}+/gu) ?? [];
  return words.filter((word, index) => index === 0 || !/^(of|the)$/.test(word));
}

/** Two initials, or the start of a single word. A number is kept, as it is all that tells "Map 1" from "Map 12". */
function lettersOf(name: string): string {
  const words = wordsOf(name);
  const [first = '', second = ''] = words;
  const start = (word: string, length: number): string => [...word].slice(0, length).join('');
  const initial = (word: string): string => start(word.toUpperCase(), 1);
  const number = words.findLast((word) => /^\d{1,2}$/.test(word));
  if (number && number !== first) return initial(first) + number;
  const [one, two] = [initial(first), initial(second)];
  // A doubled initial can spell a hate group's mark, as "Sacred Springs" would.
  return two && two !== one ? `${one}${two}` : start(first, 2);
}

/** Three letters that would spell an insult, or a hate group's mark. */
const UNWANTED = /^(ass|cum|fag|gay|kkk|naz|nig|sex|tit|.ss|ss.)$/i;

/** The ways to letter a name with three, best first: "Ara" for Arabia, "BFo" for Black Forest. */
function longerLetters(name: string): string[] {
  const [first = '', second = '', ...others] = wordsOf(name);
  const two = lettersOf(name);
  const withThird = (letters: Iterable<string>): string[] => [...letters].map((letter) => two + letter);
  const initials = [second, ...others].flatMap((word) => word[0] ?? []);
  const ways = first.startsWith(two)
    ? withThird([...initials, ...first.slice(2)])
    : [
        ...withThird([...initials.slice(1), ...second.slice(1)]),
        ...[...first.slice(1)].map((letter) => two[0] + letter + two[1]),
      ];
  return ways.filter((way) => way.length === 3 && !UNWANTED.test(way));
}

/** Maps that would share their two letters get three. The shortest name, which has the fewest to offer, goes first. */
function letterApart(names: string[]): Map<string, string> {
  // The display face has only capitals, large and small.
  const shortOf = (name: string): string => lettersOf(name).toLowerCase();
  const short = names.map(shortOf);
  const shared = new Set(short.filter((letters, index) => short.indexOf(letters) !== index));
  const taken = new Set<string>();
  const lettered = new Map<string, string>();
  for (const name of names.filter((name) => shared.has(shortOf(name))).sort((a, b) => a.length - b.length)) {
    const letters = longerLetters(name).find((way) => !taken.has(way.toLowerCase()));
    if (!letters) continue;
    taken.add(letters.toLowerCase());
    lettered.set(name.toLowerCase(), letters);
  }
  return lettered;
}

const MAP_LETTERS = letterApart(MAPS.map(({ name }) => name));

export function monogramOf(option: Pick<Option, 'id' | 'name'>): string {
  const label = optionLabel(option);
  return MAP_LETTERS.get(label.toLowerCase()) ?? (lettersOf(label) || lettersOf(option.id));
}
