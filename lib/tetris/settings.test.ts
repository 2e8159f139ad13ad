import { expect, test } from 'vitest';
import { checkScenario } from '@/lib/scenario/check-scenario';
import { buildTetrisScenario } from './build-tetris-scenario';
import { checkSettings, DEFAULT_SETTINGS, parseSettings, SETTING_CHOICES, SETTING_RANGES } from './settings';
import { STARTING_POINTS } from './starting-points';

function faultyFields(input: unknown) {
  const check = checkSettings(input);
  return check.ok ? [] : check.problems.map(({ field }) => field);
}

test.each(Object.entries(SETTING_RANGES))('%s takes its limits and nothing beyond', (field, { min, max }) => {
  for (const value of [min, max, ` ${max} `]) expect(faultyFields({ [field]: value })).toEqual([]);
  for (const value of [min - 1, max + 1, min + 0.5, 'many', true]) {
    expect(() => parseSettings({ [field]: value })).toThrow(`${field} must be a whole number from ${min} to ${max}`);
  }
});

test.each(Object.entries(SETTING_CHOICES))('%s takes its choices in any case, and lists them', (field, choices) => {
  for (const choice of choices) expect(parseSettings({ [field]: choice.toUpperCase() })).toHaveProperty(field, choice);
  expect(() => parseSettings({ [field]: 'constructor' })).toThrow(`${field} must be one of ${choices.join(', ')}.`);
});

test('values may be typed as people type them', () => {
  const typed = {
    mode: 'ｄｉｇ',
    previews: '５',
    hold: 'No',
    ghost: 0,
    seed: 'Random',
    lockDelay: '1,500',
    format: 1.57,
    gameSpeed: 1.7,
    title: '  Zoe\u0308\r\n night\u0000 ',
    pieces: { T: { soldier: 'Elite Chu Ko Nu', colour: 'Gray' }, I: { soldier: 'woad-raider' } },
  };
  expect(parseSettings(typed)).toMatchObject({
    mode: 'dig',
    previews: 5,
    hold: false,
    ghost: false,
    seed: null,
    lockDelay: 1500,
    format: '1.57',
    gameSpeed: 'normal',
    title: 'Zoë night',
    pieces: { T: { soldier: 'chuKoNu', colour: 'grey' }, I: { soldier: 'woadRaider', colour: 'cyan' } },
  });
});

test.each([
  [{ mode: 'dig', boardHeight: 8 }, 'garbageRows must be at most 4 when boardHeight is 8.'],
  [{ pieces: { T: { colour: 'cyan' } } }, 'pieces.T.colour must not be cyan, which I has.'],
  [{ pieces: { I: { colour: 'red' } } }, 'pieces.I.colour must not be red, which Z has.'],
  [{ pieces: { T: { soldier: 'petard' } } }, 'pieces.T.soldier must be one of arbalester,'],
  [{ pieces: { T: { color: 'red' } } }, '"pieces.T.color" is not a setting (soldier, colour).'],
  [{ pieces: { T: 'red' } }, 'pieces.T must be an object with a soldier and a colour.'],
  [{ title: 'x'.repeat(61) }, 'title must be text of at most 60 characters.'],
])('%j is refused', (input, message) => {
  expect(() => parseSettings(input)).toThrow(message);
});

test('garbage is not held against a low board in other modes', () => {
  expect(faultyFields({ boardHeight: 8 })).toEqual([]);
});

test.each(Object.entries(STARTING_POINTS))('the starting point %s is valid as it stands', (_, changes) => {
  expect(parseSettings(changes)).toEqual({ ...DEFAULT_SETTINGS, ...changes });
});

test.each(SETTING_CHOICES.format)('format %s is what the file says', (format) => {
  expect(checkScenario(buildTetrisScenario(parseSettings({ format }))).version).toBe(format);
});
