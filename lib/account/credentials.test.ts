import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkFilledIn, checkNewCredentials, nameKey, tidyName } from './credentials';

const password = 'wood food gold stone';

test.each([
  ['case', 'Paladin', 'pALADIN'],
  ['spacing', 'Siege Ram', '  Siege \u00a0 Ram\t'],
  ['composition', 'Jos\u00e9', 'Jose\u0301'],
  ['width', 'Monk', 'Ｍｏｎｋ'],
  ['styled letters', 'Monk', '𝐌𝐨𝐧𝐤'],
  ['sharp s', 'STRASSE', 'Straße'],
  ['capital sharp s', 'strasse', 'STRAẞE'],
  ['final sigma', 'ΟΔΟΣ', 'οδοσ'],
  ['invisible characters', 'Scout', 'Sc\u200bo\u00adut\u3164\u2800'],
])('%s does not make a name different', (_, one, other) => {
  expect(nameKey(other)).toBe(nameKey(one));
});

test('accents and spaces between words do make a name different', () => {
  expect(new Set(['Jose', 'José', 'Jo se'].map(nameKey)).size).toBe(3);
});

test('a name has the same key as typed and as stored', () => {
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom(' ', '\ufeff', '\u0301', 'Σ'), fc.string({ unit: 'binary', maxLength: 1 })),
  });
  fc.assert(
    fc.property(text, (typed) => nameKey(tidyName(typed)) === nameKey(typed)),
    { seed: 1, numRuns: 1000 },
  );
});

test.each(['[TC] Villager_7', '弓', 'Всадник', "<b>O'Neil</b>", '𠮷'.repeat(100)])('%s is a good name', (name) => {
  expect(checkNewCredentials({ name, password })).toBeNull();
});

test.each([
  [' \t', 'name-missing'],
  ['x'.repeat(101), 'name-too-long'],
  ['---', 'name-unreadable'],
  ['\u3164', 'name-unreadable'],
  ['a\u0000b', 'name-has-controls'],
  ['a\u202eb', 'name-has-controls'],
  ['a\ud800', 'name-has-controls'],
])('the name %j is refused as %s', (name, problem) => {
  expect(checkNewCredentials({ name, password })).toEqual({ name: problem });
});

test.each([
  ['', 'password-missing'],
  ['seven77', 'password-too-short'],
  ['🏰🏰🏰🏰', 'password-too-short'],
  ['x'.repeat(1001), 'password-too-long'],
  ['TREBUCHET', 'password-is-name'],
])('bad password %# is refused', (bad, problem) => {
  expect(checkNewCredentials({ name: 'Trebuchet', password: bad })).toEqual({ password: problem });
});

test('signing in asks only for both fields', () => {
  expect(checkFilledIn({ name: ' ', password: '' })).toEqual({ name: 'name-missing', password: 'password-missing' });
  expect(checkFilledIn({ name: '-', password: 'x' })).toBeNull();
});
