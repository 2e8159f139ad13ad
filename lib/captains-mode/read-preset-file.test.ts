import { expect, test } from 'vitest';
import { readPreset } from './read-preset';
import { readPresetFile } from './read-preset-file';
import { oldPreset, oldTurn } from './testing/old-presets';

const read = (json: unknown) => readPresetFile(JSON.stringify(json), 'The file');

const clean = oldPreset({
  encodedCivilisations: '7f',
  turns: [oldTurn('HOST', 'PICK', { exclusivity: 'NONEXCLUSIVE', hidden: true }), oldTurn('NONE', 'REVEAL_ALL')],
  categoryLimits: { pick: { default: 2 }, ban: {} },
});

test.each([
  ['a preset', clean],
  ['a request', { preset: clean }],
  ['a draft', { nextAction: 0, events: [], preset: clean }],
  [
    'a preset typed by hand',
    {
      ' Name': ' Two picks ',
      presetId: null,
      encodedcivilisations: ' 0x7F',
      Turns: [
        oldTurn(' host', 'Pick\u00a0', { exclusivity: 'non-exclusive', hidden: 'TRUE', categories: [' default'] }),
        oldTurn('None', 'reveal all', { executingPlayer: null }),
      ],
      categoryLimits: { pick: { 'default ': '2' } },
    },
  ],
])('%s gives the same result', (_, json) => {
  expect(read(json)).toEqual({ ...readPreset(clean), ok: true });
});

test('ids that differ only in spaces are kept apart', () => {
  const draftOptions = [{ id: 'a' }, { id: 'a ' }];
  expect(read(oldPreset({ draftOptions }))).toMatchObject({ preset: { pools: [{ options: draftOptions }] } });
});

test.each([[[]], [null], [{ name: 'package', version: '1.0.0' }]])('%j holds no preset', (json) => {
  expect(read(json)).toMatchObject({ problems: [{ code: 'VLD_900' }] });
});

test('a word that is wrong in any case is still refused', () => {
  expect(read(oldPreset({ turns: [oldTurn('host', 'swap')] }))).toMatchObject({
    problems: [{ values: { field: 'turns[0].action' } }],
  });
});

test('a code fence around the JSON is ignored, and line numbers still count it', () => {
  const fenced = (json: string) => readPresetFile(`\n\`\`\`json\n${json}\n\`\`\`\n`, 'The text');
  expect(fenced(JSON.stringify(clean))).toEqual(read(clean));
  expect(() => fenced('{,}')).toThrow('line 3, column 2');
});

test('a missing name is only a warning', () => {
  expect(read({ ...clean, name: null })).toMatchObject({ ok: true, warnings: [{ kind: 'unnamed' }] });
});

test('civilisations are known by any spelling, unless they have pictures or a name of their own', () => {
  const imageUrls = { unit: 'u', emblem: 'e', animated_left: '', animated_right: '' };
  const draftOptions = [
    { id: 'Maya' },
    { id: ' FRANKS', name: 'franks' },
    { id: 'Inca', imageUrls },
    { id: 'wu', name: 'Team Wu' },
  ];
  const options = [{ id: 'Mayans', name: 'Mayans' }, { id: 'Franks', name: 'Franks' }, { id: 'Inca' }, { id: 'wu' }];
  expect(read(oldPreset({ draftOptions }))).toMatchObject({ preset: { pools: [{ options }] } });
});

test.each([
  [{ turnSeconds: null }, { turnSeconds: null, reserveSeconds: 0, onTimeout: 'random' }],
  [
    { TurnSeconds: '45', reserveSeconds: null, onTimeout: 'Lose ban', pauseOnDisconnect: 'FALSE' },
    { turnSeconds: 45, reserveSeconds: 0, onTimeout: 'lose-ban', pauseOnDisconnect: false },
  ],
])('the clock %j is kept', (clock, expected) => {
  expect(read({ ...clean, clock })).toMatchObject({ preset: { clock: expected } });
});
