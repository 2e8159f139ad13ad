import { describe, expect, test } from 'vitest';
import { RANKED_CIVILISATIONS } from '@/lib/catalog/civilisations';
import { checkPreset } from './check-preset';
import { record, redo, startHistory, undo } from './edit-history';
import { renameOption, setPoolOptions } from './edit-options';
import { changeLane, changeTurn, duplicateTurn, moveRun, onPool, removeTurn } from './edit-turns';
import { blindPair, newTurn } from './new-turn';
import type { Option, Preset, Turn } from './preset';
import { presetCode } from './preset-code';

const option = (id: string, category = 'default') => ({ id, name: id, category });
const presetOf = (turns: Turn[], options: Option[] = [option('a'), option('b')]): Preset => ({
  name: 'Edited',
  pools: [{ id: 'default', name: 'Default', kind: 'list', options }],
  turns,
  limits: [],
});

describe('a pair is never broken up', () => {
  const turns = [newTurn('host', 'ban'), ...blindPair('pick'), newTurn('none', 'reveal-all')];
  const read = (list: Turn[]) =>
    list
      .map((turn) => `${turn.owner[0]}${turn.action[0]}${turn.parallel ? '+' : ' '}`)
      .join('')
      .trim();

  test.each([
    ['a turn steps over it', moveRun(turns, 0, 1), 'hp+gp hb nr'],
    ['it moves as one', moveRun(turns, 1, 2), 'hb nr hp+gp'],
    ['its turns change lanes together', changeLane(presetOf([]), turns, 1, 1), 'hb gp+hp nr'],
    ['the first turn stays first', moveRun(turns, 0, -1), 'hb hp+gp nr'],
    ['it is duplicated whole', duplicateTurn(turns, 1), 'hb hp+gp hp+gp nr'],
    ['what is left of it stands alone', removeTurn(turns, 2), 'hb hp nr'],
  ])('%s', (_, edited, expected) => {
    expect(read(edited)).toBe(expected);
  });
});

test.each([
  [newTurn('host', 'ban'), 1, newTurn('none', 'ban')],
  [newTurn('host', 'ban'), 5, newTurn('guest', 'ban')],
  [newTurn('host', 'ban'), -1, newTurn('host', 'ban')],
  [newTurn('none', 'pick'), -1, newTurn('host', 'pick')],
  [newTurn('guest', 'snipe'), -1, newTurn('host', 'snipe')],
  [newTurn('none', 'pause'), 1, newTurn('none', 'pause')],
])('a turn goes only into a lane where it can stand (%#)', (turn, step, expected) => {
  expect(changeLane(presetOf([]), [turn], 0, step)).toEqual([expected]);
});

test('typing is undone a field at a time, and a new change ends what could be redone', () => {
  const typed = record(record(startHistory({ name: '' }), { name: 'a' }, 'name'), { name: 'ab' }, 'name');
  expect(undo(typed).present).toEqual({ name: '' });
  expect(redo(undo(typed)).present).toEqual({ name: 'ab' });
  expect(record(undo(typed), { name: 'c' }, 'name')).toMatchObject({ past: [{ name: '' }], future: [] });
  expect(record(typed, { name: 'ab' })).toBe(typed);
});

test.each([
  ['a', 'Lake', 'Lake'],
  ['a', 'b', 'a'],
  ['a', 'random', 'a'],
  ['Franks', 'Knights', 'Franks'],
])('%s renamed to %s has the id %s', (from, name, id) => {
  const renamed = renameOption(presetOf([], [option(from), option('b')]), option(from), name);
  expect(renamed.pools[0]!.options[0]).toMatchObject({ id, name });
});

test('a turn changed into a reveal leaves the captain', () => {
  const [turn] = blindPair('pick');
  expect(changeTurn(presetOf([]), turn!, { action: 'reveal-all' })).toEqual(newTurn('none', 'reveal-all'));
});

test('the executor follows the owner only if they were the same', () => {
  const change = (turn: Turn) => changeTurn(presetOf([]), turn, { owner: 'guest' }).executor;
  expect([newTurn('host', 'pick'), newTurn('host', 'pick', { executor: 'none' })].map(change)).toEqual([
    'guest',
    'none',
  ]);
});

test('turns follow the categories when every option is replaced', () => {
  const emptied = setPoolOptions(presetOf([newTurn('host', 'pick'), newTurn('none', 'pause')]), 'default', []);
  const filled = setPoolOptions(emptied, 'default', [option('x', 'land'), option('y', 'water')]);
  filled.turns.push(onPool(filled, newTurn('none', 'reveal-all'), 'default'));
  expect(filled.turns[0]!.categories).toEqual(['land', 'water']);
  expect(checkPreset(filled)).toMatchObject({ ok: true, warnings: [] });
});

test('a turn narrowed to a category stays so, even while the pool is empty', () => {
  const options = [option('x', 'land'), option('y', 'water')];
  const preset = presetOf([newTurn('host', 'pick', { categories: ['land'] })], options);
  expect(setPoolOptions(setPoolOptions(preset, 'default', []), 'default', options)).toEqual(preset);
});

test('a pool is a mask only while a mask loses nothing', () => {
  const kindOf = (options: Option[]) => setPoolOptions(presetOf([]), 'default', options).pools[0]!.kind;
  expect(kindOf([...RANKED_CIVILISATIONS])).toBe('civilisations');
  expect(kindOf([option('Franks', 'cavalry')])).toBe('list');
});

test.each([
  [' AbCdE ', 'AbCdE'],
  ['https://example.org/preset/bo5_civs/edit?x=1', 'bo5_civs'],
  ['<example.org/api/preset/AbCdE>', 'AbCdE'],
  ['https://example.org/draft/AbCdE', null],
])('the code in %j is %j', (text, code) => {
  expect(presetCode(text)).toBe(code);
});
