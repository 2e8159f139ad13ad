import { errorAt } from '../refusal';
import type { Machine } from './machine';

export interface Source {
  /** How errors refer to it. */
  name: string;
  text: string;
  /** Typed into a trigger's script-call box, as opposed to read from a file. */
  inBox: boolean;
}

export interface Token {
  kind: 'word' | 'number' | 'string' | 'symbol' | 'end';
  text: string;
  /** The source's name and the line. */
  place: string;
  offset: number;
}

const TOKEN = new RegExp(
  [
    /(\s+)/,
    /(\/\/[^\n]*|\/\*[^]*?\*\/)/,
    /([A-Za-z_]\w*)/,
    /(\d+(?:\.\d+)?(?![\w.]))/,
    /("(?:[^"\\\n]|\\.)*")/,
    /(\+\+|--|&&|\|\||[<>=!]=|(?!\/\*|<<|>>)(?:[-+*/%](?!=)|[<>=(){},;:]))/,
  ]
    .map((part) => part.source)
    .join('|'),
  'y',
);

const NOT_XS: [RegExp, string][] = [
  [/^\/\*/, 'this comment never ends'],
  [/^"/, 'this string never ends'],
  [/^'/, 'XS has no single quotes'],
  [/^!/, 'XS has no "!"; compare with false'],
  [/^[-+*/%]=/, 'XS has no "+=" or its kin'],
  [/^([&|^~]|<<|>>)/, 'XS has no bit operators'],
  [/^\?/, 'XS has no "?:"'],
  [/^[[\]]/, 'XS has no brackets for indexing'],
  [/^\.?\d/, 'this number is malformed'],
];

export function tokenise({ name, text, inBox }: Source, machine: Machine): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  let place = `${name}, line 1`;
  for (let offset = 0; offset < text.length; offset = TOKEN.lastIndex) {
    TOKEN.lastIndex = offset;
    const match = TOKEN.exec(text);
    if (!match) throw errorAt(place, whyNotXs(text.slice(offset, offset + 2)));
    const [whole, space, comment, word, number, string] = match;
    if (comment && inBox) machine.trap('a comment in a script-call box may not parse', place);
    if (string && /[^ -~]/.test(string)) machine.trap('a string that is not plain ASCII does not compile', place);
    if (!space && !comment) {
      const kind = word ? 'word' : number ? 'number' : string ? 'string' : 'symbol';
      tokens.push({ kind, text: whole, place, offset });
    } else if (whole.includes('\n')) {
      line += whole.split('\n').length - 1;
      place = `${name}, line ${line}`;
    }
  }
  tokens.push({ kind: 'end', text: '', place, offset: text.length });
  return tokens;
}

function whyNotXs(start: string): string {
  return NOT_XS.find(([pattern]) => pattern.test(start))?.[1] ?? `unexpected character ${JSON.stringify(start[0])}`;
}
