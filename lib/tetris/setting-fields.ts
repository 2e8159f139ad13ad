import { z } from 'zod';

/** Each limit is inclusive. */
export type Range = { min: number; max: number };

const SWITCH_WORDS = new Map([
  ...['true', 'yes', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', '0'].map((word) => [word, false] as const),
]);

/** Case, width, spaces and hyphens make no difference to a word. */
function fold(value: unknown): string | undefined {
  const isWord = typeof value === 'string' || typeof value === 'number';
  return isWord
    ? String(value)
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[\s_-]/g, '')
    : undefined;
}

/** Forms, and some files, give numbers as text. Thousands may be grouped, and empty text is no number. */
function readNumber(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const text = value.normalize('NFKC').trim();
  if (/^(\d+|\d{1,3}([,\s]\d{3})+)$/.test(text)) return Number(text.replace(/\D/g, ''));
  return text || null;
}

function inRange({ min, max }: Range, orElse = ''): z.ZodInt {
  const error = `must be a whole number from ${min} to ${max}${orElse}`;
  return z.int({ error }).min(min, { error }).max(max, { error });
}

export function wholeNumber(range: Range): z.ZodType<number> {
  return z.preprocess(readNumber, inRange(range));
}

/** `word` may be typed in place of null. */
export function wholeNumberOrNull(range: Range, word: string, meaning: string): z.ZodType<number | null> {
  const read = (value: unknown): unknown => (fold(value) === word || fold(value) === 'null' ? null : readNumber(value));
  return z.preprocess(read, inRange(range, `, or null ${meaning}`).nullable());
}

export function onOrOff(): z.ZodType<boolean> {
  const read = (value: unknown): unknown => SWITCH_WORDS.get(fold(value) ?? '') ?? value;
  return z.preprocess(read, z.boolean({ error: 'must be true or false' }));
}

/** `aliases` are other spellings that people use. */
export function oneOf<Name extends string>(
  names: readonly Name[],
  aliases: Record<string, NoInfer<Name>> = {},
): z.ZodType<Name> {
  const spellings = [...names.map((name) => [name, name] as const), ...Object.entries(aliases)];
  const byWord = new Map(spellings.map(([spelling, name]) => [fold(spelling), name]));
  const read = (value: unknown): unknown => byWord.get(fold(value)) ?? value;
  return z.preprocess(read, z.enum(names, { error: `must be one of ${names.join(', ')}` }));
}

/** Runs of spaces, line breaks and control characters become one space, and empty text becomes `blank`. */
export function line(maxLength: number, blank: string): z.ZodType<string> {
  const error = `must be text of at most ${maxLength} characters`;
  const read = (value: unknown): unknown => {
    if (typeof value !== 'string' && typeof value !== 'number') return value;
    return (
      String(value)
        .normalize('NFC')
        .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
        .trim() || blank
    );
  };
  return z.preprocess(read, z.string({ error }).max(maxLength, { error }));
}
