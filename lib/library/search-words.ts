import type { Preset } from '@/lib/preset/preset';
import { readTags } from './details';
import { presetKinds } from './preset-kind';
import type { PresetFilter } from './search';

const MAX_WORD_LENGTH = 32;
const MAX_QUERY_WORDS = 12;

/** Letters that are not a plain letter with an accent, though people type them as one. */
const PLAIN: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' };

/** Scripts in which a space does not mark the end of every word. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const RUN = new RegExp(String.raw`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`, 'gu');

const BEST_OF = /\bbest[ -]of[ -]?(\d+)/g;

// No word begins with these signs, so typed text never matches a tag or facet as such.
const tagWord = (tag: string): string => `#${fold(tag)}`;
const facetWord = (facet: string): string => `=${facet}`;

export interface SearchTerm {
  word: string;
  /** Whether longer words that begin with it match too. */
  prefix: boolean;
}

interface Searchable {
  preset: Preset;
  description: string;
  tags: string[];
  starter: boolean;
}

/** Everything by which a preset can be found. */
export function indexWords({ preset, description, tags, starter }: Searchable): string[] {
  const text = fold([preset.name, description, ...tags].join('\n')).replace(BEST_OF, '$& bo$1');
  const facets = [...presetKinds(preset), ...(starter ? ['starter'] : [])];
  return [...new Set([...wordsOf(text, 'index'), ...tags.map(tagWord), ...facets.map(facetWord)])];
}

/** What a preset must have among its words. Null if there is text but no word in it, which nothing matches. */
export function searchTerms({ text = '', tag = '', kind, starter }: PresetFilter): SearchTerm[] | null {
  const words = [...new Set(wordsOf(fold(text).replace(BEST_OF, 'bo$1'), 'query'))].slice(0, MAX_QUERY_WORDS);
  if (words.length === 0 && text.trim()) return null;
  const tags = readTags(tag).slice(0, 1).map(tagWord);
  const facets = [kind, starter && 'starter'].flatMap((facet) => (facet ? [facetWord(facet)] : []));
  return [
    // "Round 1" must not find round 12.
    ...words.map((word) => ({ word, prefix: !/\d$/.test(word) })),
    ...[...tags, ...facets].map((word) => ({ word, prefix: false })),
  ];
}

function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\u00ad'’]|\p{Variation_Selector}/gu, '')
    .replace(/[ßæœøłđıς]/g, (letter) => PLAIN[letter] ?? letter)
    .normalize('NFC');
}

/** Unspaced text is cut into overlapping pairs. The index has the last character too, so that it can be found alone. */
function wordsOf(folded: string, use: 'index' | 'query'): string[] {
  return [...folded.matchAll(RUN)].flatMap(([run, unspaced]) => {
    const letters = [...run];
    if (!unspaced) return [letters.slice(0, MAX_WORD_LENGTH).join('')];
    const pairs = letters.map((letter, index) => letter + (letters[index + 1] ?? ''));
    return use === 'query' && pairs.length > 1 ? pairs.slice(0, -1) : pairs;
  });
}
