import type { Random } from '@/lib/heraldry/seeded-random';
import { pick } from './target';

const AWKWARD = [
  '\0',
  '\ud800',
  '\ufeff',
  '\u2028',
  '\r',
  '\n',
  '"',
  '\\',
  '```',
  '/*',
  '//',
  '🏰',
  ' ',
  '-',
  '.',
  '1e999',
];

/** Cuts, swaps, repeats and replaces whole tokens, so that much of the result still parses. */
export function mutateText(random: Random, text: string, words: readonly string[] = AWKWARD): string {
  const tokens: string[] = text.match(/\s*(?:"[^"\n]{0,200}"|[\w.]+|[=!<>]=|&&|\|\||\+\+|--|\S)/g) ?? [];
  for (let left = random(1, 2); left > 0; left--) {
    const at = random(0, tokens.length - 1);
    const span = random(1, 6);
    const changes = [
      () => tokens.splice(at, span),
      () => tokens.splice(at, 1, ` ${pick(random, words)}`),
      () => tokens.splice(at, 0, pick(random, AWKWARD)),
      () => tokens.splice(at, 1, pick(random, tokens) ?? ''),
      () => tokens.splice(at, 1, alike(random, tokens[at] ?? '', [...tokens, ...words.map((word) => ` ${word}`)])),
      () => tokens.splice(at, 0, repeated(random, tokens.slice(at, at + span).join(''))),
    ];
    pick(random, changes)();
  }
  return tokens.join('');
}

function alike(random: Random, token: string, others: string[]): string {
  const kind = [/^\s*\d/, /^\s*\w/, /^\s*"/, /^\s*[-+*/%<>=]/].find((pattern) => pattern.test(token));
  return (
    (kind &&
      pick(
        random,
        others.filter((other) => kind.test(other)),
      )) ??
    token
  );
}

function repeated(random: Random, piece: string): string {
  return piece.repeat(Math.min(pick(random, [1, 2, 3, 20, 199, 1000, 20_000]), 200_000 / (piece.length || 1)));
}
