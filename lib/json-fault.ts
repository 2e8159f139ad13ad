import type { Fault } from './fault';

type Expected = 'value' | 'key' | 'colon' | 'comma' | 'end';

const SPACE = /[ \t\n\r]*/y;
const OPEN_STRING = /"(?:[^"\\\x00-\x1f]+|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*/y;
const SCALAR = /(?:-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)(?![\w.])/y;

/** Where and why `JSON.parse` refused a text. Its own messages differ between engines, and often give no position. */
export function findJsonFault(text: string): { offset: number; cause: Fault } {
  const closers: string[] = [];
  let expected: Expected = 'value';
  let offset = text.length - text.trimStart().length;
  let previous = offset;
  const skip = (pattern: RegExp): boolean => {
    pattern.lastIndex = offset;
    if (!pattern.test(text)) return false;
    offset = pattern.lastIndex;
    return true;
  };
  const afterValue = (): 'comma' | 'end' => (closers.length > 0 ? 'comma' : 'end');

  while (skip(SPACE) && offset < text.length) {
    const start = offset;
    const char = text.charAt(offset);
    const before = text.charAt(previous);
    if (char === closers.at(-1) && (expected === 'comma' || '[{,'.includes(before))) {
      if (before === ',') return { offset: previous, cause: { key: 'json.trailingComma' } };
      closers.pop();
      expected = afterValue();
      offset++;
    } else if (char === '"' && (expected === 'key' || expected === 'value')) {
      skip(OPEN_STRING);
      if (text[offset] !== '"') return { offset, cause: stringFault(text[offset]) };
      expected = expected === 'key' ? 'colon' : afterValue();
      offset++;
    } else if (expected === 'value' && (char === '{' || char === '[')) {
      closers.push(char === '{' ? '}' : ']');
      expected = char === '{' ? 'key' : 'value';
      offset++;
    } else if ((expected === 'colon' && char === ':') || (expected === 'comma' && char === ',')) {
      expected = char === ',' && closers.at(-1) === '}' ? 'key' : 'value';
      offset++;
    } else if (expected === 'value' && skip(SCALAR)) {
      expected = afterValue();
    } else {
      return { offset, cause: unexpected(text.slice(offset, offset + 20), expected) };
    }
    previous = start;
  }
  return { offset, cause: { key: 'json.endsEarly' } };
}

function stringFault(char: string | undefined): Fault {
  if (char === undefined) return { key: 'json.endsEarly' };
  if (char === '\\') return { key: 'json.backslash' };
  return { key: char === '\n' ? 'json.openQuote' : 'json.controlCharacter' };
}

function unexpected(rest: string, expected: Expected): Fault {
  if (/^['‘’“”„]/.test(rest)) return { key: 'json.wrongQuotes' };
  if (/^(\/[/*]|#)/.test(rest)) return { key: 'json.comment' };
  if (/^[\s\p{C}]/u.test(rest)) return { key: 'json.invisible' };
  return { key: `json.${expected}`, values: { found: /^(?:[\w.+-]+|.)/u.exec(rest)?.[0] ?? '' } };
}
