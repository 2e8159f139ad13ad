import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText, parseJsonFile, parseJsonText } from './text-file';

const text = '{"name": "Fossé – “€”"}\n';

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a BOM', Buffer.from(`\uFEFF${text}`)],
  ['CRLF', Buffer.from(text.replace('\n', '\r\n'))],
  ['UTF-16 LE with a BOM', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16 BE with a BOM', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['UTF-16 LE', Buffer.from(text, 'utf16le')],
  ['UTF-16 BE', Buffer.from(text, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from('{"name": "Foss\xe9 \x96 \x93\x80\x94"}\n', 'latin1')],
])('%s gives the same text', (_, bytes) => {
  expect(decodeText(bytes)).toBe(text);
});

test.each([
  [' \n', 'a.json is empty.'],
  ['PK\x03\x04\0\0', 'binary data'],
  ['{\n "a": 1,\n}', 'at line 2, column 8, there is a comma after the last entry'],
  ['{\n "a": 1\n "b": 2}', 'at line 3, column 2, a comma or a closing bracket should come, not "'],
  ['{“a”: 1}', 'straight double quotes'],
  ['{\n// note\n}', 'line 2, column 1, comments are not allowed'],
  ['{"a": True}', 'a value should come, not True'],
  ['{a: 1}', 'a field name in double quotes should come, not a'],
  ['{"a": "C:\\maps"}', 'a backslash must be written twice'],
  ['{"a": "b\n}', 'line 1, column 9, a closing quote is missing'],
  ['{"a": [[], {}', 'ends too early'],
  ['{"a":\u00a01}', 'no-break space'],
  ['{} {}', 'the end of the text should come'],
])('%j is refused with its cause', (broken, cause) => {
  expect(() => parseJsonFile(Buffer.from(broken), 'a.json')).toThrow(cause);
});

test('the fault is never placed inside JSON that is valid', () => {
  const property = fc.property(fc.json(), (json) => {
    expect(() => parseJsonText(`${json}\n?`, 'It')).toThrow('at line 2, column 1, the end of the text should come');
  });
  fc.assert(property, { seed: 1 });
});
