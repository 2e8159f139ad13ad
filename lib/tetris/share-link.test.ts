import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { flatten } from './setting-paths';
import { DEFAULT_SETTINGS, parseSettings } from './settings';
import { readShareQuery, writeShareQuery } from './share-link';
import { LINK_DEFAULTS } from './share-link-defaults';
import { STARTING_POINTS } from './starting-points';

test('every setting has a link default, and none of the first release’s has changed', () => {
  expect(Object.keys(LINK_DEFAULTS).sort()).toEqual(Object.keys(flatten(DEFAULT_SETTINGS)).sort());
  const first = JSON.stringify(Object.entries(LINK_DEFAULTS).slice(0, 49));
  expect(createHash('sha256').update(first).digest('hex').slice(0, 16)).toBe('3a10e8d2b1898327');
});

test('a link names only what differs', () => {
  expect(writeShareQuery(DEFAULT_SETTINGS)).toBe('');
  const settings = parseSettings({ startLevel: 5, lockDelay: null, ghost: false, keys: { hold: 'v' } });
  expect(writeShareQuery(settings)).toBe('startLevel=5&lockDelay=&ghost=false&keys.hold=V');
});

test.each([
  ...Object.values(STARTING_POINTS),
  { seed: 0, previews: 0, format: '1.57', platform: 'macos', visualMod: false },
  { title: `"$(x)" 100% ../ &seed=1#Тетрис 🏰+` },
  { title: 'true' },
  { title: '007' },
  { pieces: { I: { colour: 'red', soldier: 'champion' }, Z: { colour: 'cyan' } } },
  { keys: { left: 'Right', right: 'Left', hold: 'Ctrl+Numpad +', newGame: '1' } },
])('%j survives its link', (input) => {
  const settings = parseSettings(input);
  expect(readShareQuery(writeShareQuery(settings))).toEqual({ settings, problems: [] });
});

test.each([
  ['startLevel=99', 'startLevel'],
  ['speed=3', 'speed'],
  ['__proto__.x=1', '__proto__.x'],
  ['mode=%E0%A4%A', 'mode'],
  ['keys.left=Space', 'keys.left'],
  ['pieces.I.colour=red', 'pieces.I.colour'],
])('%s is named and left out, and the rest is kept', (bad, field) => {
  const { settings, problems } = readShareQuery(`seed=7&${bad}&pieces.T.soldier=champion&keys.hold=V`);
  expect(settings).toEqual(parseSettings({ seed: 7, pieces: { T: { soldier: 'champion' } }, keys: { hold: 'V' } }));
  expect(problems).toEqual([{ field, message: expect.stringContaining(field) }]);
});

test('a clash with a default costs one setting', () => {
  const { settings, problems } = readShareQuery('seed=7&mode=dig&boardHeight=8');
  expect(settings).toEqual(parseSettings({ seed: 7, mode: 'dig' }));
  expect(problems.map(({ field }) => field)).toEqual(['garbageRows']);
});

test('what other sites add to a link is ignored', () => {
  expect(readShareQuery('?seed=7&utm_source=x&fbclid=y')).toEqual({
    settings: parseSettings({ seed: 7 }),
    problems: [],
  });
});
