import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LANGUAGES } from '@/lib/i18n/languages';
import { compareMessages } from '@/lib/i18n/testing/compare-messages';

/** Text inside the game. */
const ENGLISH_ONLY = ['tetris-game.json', 'tetris-self-test.json'];

function filesOf(language: string) {
  const folder = join(import.meta.dirname, language);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  return Object.fromEntries(
    names
      .filter((name) => language !== 'en' || !ENGLISH_ONLY.includes(name))
      .map((name) => [name, JSON.parse(readFileSync(join(folder, name), 'utf8'))]),
  );
}

test.each(LANGUAGES)('%s has every message, each with its placeholders, tags and forms', (language) => {
  expect(compareMessages(filesOf('en'), filesOf(language), language)).toEqual([]);
});

test('every folder is a language that can be chosen', () => {
  const folders = readdirSync(import.meta.dirname, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(LANGUAGES).toEqual(expect.arrayContaining(folders.map(({ name }) => name)));
});

const ENGLISH =
  '<b>{name}</b> {side, select, host {hosts} other {joins}} {count, plural, one {# game} other {# games}}';
const POLISH =
  '<b>{name}</b> {side, select, host {gości} other {gra}} {count, plural, one {# grę} few {# gry} many {# gier} other {# gry}}';
const saying = (line: string) => ({ 'a.json': { line } });

test.each([
  [saying(POLISH), []],
  [{}, ['missing file a.json']],
  [{ ...saying(POLISH), 'b.json': {} }, ['extra file b.json']],
  [{ 'a.json': { other: POLISH } }, ['a.json: missing key line', 'a.json: extra key other']],
  [saying(POLISH.replace('{name}', '{imie}')), ['missing placeholder {name}', 'extra placeholder {imie}']],
  [saying(POLISH.replace('{name}', "l'{name}'")), ['missing placeholder {name}']],
  [saying(POLISH.replaceAll('b>', 'i>')), ['missing tag <b>', 'extra tag <i>']],
  [saying(POLISH.replace('host', 'guest')), ['missing branch side=host', 'extra branch side=guest']],
  [saying(POLISH.replace('few {# gry}', '')), ['missing plural count=few']],
  [saying(POLISH.slice(0, -1)), ['bad ICU']],
  [saying(' '), ['empty']],
])('the comparison of %j finds %j', (translated, faults) => {
  expect(compareMessages(saying(ENGLISH), translated, 'pl')).toEqual(
    faults.map((fault) => expect.stringContaining(fault)),
  );
});
