import { describe, expect, test } from 'vitest';
import { pool, preset } from '@/lib/draft/testing/table';
import { DEFAULT_CLOCK } from '@/lib/preset/clock';
import { presetCode } from '@/lib/preset/preset-code';
import { comparePresets } from './compare';
import { readDetails } from './details';
import { diffLines } from './diff-lines';
import { libraryHref, readLibraryQuery } from './library-query';
import { readVersionCode, versionCode } from './version-code';

test.each(['AbCdE', 'bo5_civs'])('a version of %s has a code that survives in a link', (id) => {
  const code = presetCode(`https://example.org/preset/${versionCode(id, 12)}/new`)!;
  expect(readVersionCode(code)).toEqual({ id, version: 12 });
  expect(readVersionCode(id)).toEqual({ id });
});

test('the address of the library holds its query, and nonsense in it is dropped', () => {
  const query = { shelf: 'starred', q: 'a&b #c', tag: 'home maps', kind: 'maps', sort: 'new', page: 3 } as const;
  const params = new URL(libraryHref(query), 'https://example.org').searchParams;
  expect(readLibraryQuery(Object.fromEntries(params))).toEqual(query);
  expect(libraryHref(readLibraryQuery({ shelf: 'x', kind: ['y'], sort: 'z', page: '-4' }))).toBe('/presets');
});

describe('details', () => {
  const read = (description: string, tags = '') => readDetails({ description, tags, visibility: 'public' });

  test('are tidied', () => {
    expect(read(' One\r\ntwo\0three\ud800 ', ' Bo5,, #Home   Maps #bo5；地图、队伍')).toEqual({
      ok: true,
      details: { description: 'One\ntwo three', tags: ['bo5', 'home maps', '地图', '队伍'], visibility: 'public' },
    });
  });

  test('are refused just past each limit', () => {
    expect(read('x'.repeat(1000), `1,2,3,4,5,6,7,${'x'.repeat(30)}`).ok).toBe(true);
    expect(read('x'.repeat(1001))).toEqual({ ok: false, refusal: 'long-description' });
    expect(read('', '1,2,3,4,5,6,7,8,9')).toEqual({ ok: false, refusal: 'many-tags' });
    expect(read('', 'x'.repeat(31))).toEqual({ ok: false, refusal: 'long-tag' });
  });
});

test.each([
  ['abc', 'abc', 'a b c'],
  ['abc', 'aXbc', 'a +X b c'],
  ['abab', 'bab', '-a b a b'],
  ['abc', 'aXc', 'a -b +X c'],
  ['ab', '', '-a -b'],
  ['', 'a', '+a'],
])('from “%s” to “%s” is %s', (before, after, expected) => {
  const signs = { kept: '', added: '+', removed: '-' };
  const lines = diffLines([...before], [...after]);
  expect(lines.map(({ change, text }) => signs[change] + text).join(' ')).toBe(expected);
  for (const { change, text, index } of lines) expect((change === 'removed' ? before : after)[index]).toBe(text);
});

test('a comparison names every change, and nothing else', () => {
  const limit = (category: string, max: number) => ({ action: 'pick' as const, category, max });
  const before = preset([], 'a b c d:sea', { limits: [limit('sea', 1), limit('default', 3)] });
  const clock = { ...DEFAULT_CLOCK, turnSeconds: 60 };
  const after = preset([], '', {
    name: 'Cup',
    pools: [pool('a b:sea d:sea e'), pool('f', 'late')],
    limits: [limit('sea', 2)],
    clock,
  });
  expect(comparePresets(before, { ...before, clock: DEFAULT_CLOCK })).toEqual([]);
  expect(comparePresets(before, after)).toEqual([
    { kind: 'name', from: 'Test', to: 'Cup' },
    { kind: 'pool-added', pool: 'late' },
    { kind: 'options-added', names: ['e', 'f'] },
    { kind: 'options-removed', names: ['c'] },
    { kind: 'category', names: ['b'], to: 'sea' },
    { kind: 'limit', action: 'pick', category: 'sea', from: 1, to: 2 },
    { kind: 'limit', action: 'pick', category: 'default', from: 3 },
    { kind: 'clock', from: DEFAULT_CLOCK, to: clock },
  ]);
});
