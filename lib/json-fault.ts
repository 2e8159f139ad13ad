const EXPECTED = {
  value: 'a value',
  key: 'a field name in double quotes',
  colon: 'a colon',
  comma: 'a comma or a closing bracket',
  end: 'the end of the text',
};

interface Fault {
  offset: number;
  cause: string;
}

const SPACE = /[ \t\n\r]*/y;
const OPEN_STRING = /"(?:[^"\\\x00-\x1f]+|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*/y;
const SCALAR = /(?:-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)(?![\w.])/y;

/** Where and why `JSON.parse` refused a text. Its own messages differ between engines, and often give no position. */
export function findJsonFault(text: string): Fault {
  const closers: string[] = [];
  let expected: keyof typeof EXPECTED = 'value';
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
      if (before === ',') return { offset: previous, cause: 'there is a comma after the last entry' };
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
      return { offset, cause: unexpected(text.slice(offset, offset + 20), EXPECTED[expected]) };
    }
    previous = start;
  }
  return { offset, cause: 'the text ends too early' };
}

function stringFault(char: string | undefined): string {
  if (char === undefined) return 'the text ends too early';
  if (char === '\\') return 'a backslash must be written twice';
  return char === '\n' ? 'a closing quote is missing' : 'a tab or control character stands inside quotes';
}

function unexpected(rest: string, expected: string): string {
  if (/^['‘’“”„]/.test(rest)) return 'quotes must be straight double quotes (")';
  if (/^(\/[/*]|#)/.test(rest)) return 'comments are not allowed';
  if (/^[\s\p{C}]/u.test(rest)) return 'there is an invisible character, such as a no-break space';
  return `${expected} should come, not ${/^(?:[\w.+-]+|.)/u.exec(rest)?.[0]}`;
}
