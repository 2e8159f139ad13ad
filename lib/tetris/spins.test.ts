import { expect, test } from 'vitest';
import type { Action } from './layout';
import { type Play, playFrom } from './testing/play';

type Spin = { stack: string[]; at: { turn: number; row: number; column: number }; key: Action };

/** The T turns on the spot to point down, under a roof on its left. */
const slot = (middle: string, bottom: string): Spin => ({
  stack: ['...Z......', middle, bottom],
  at: { turn: 1, row: 17, column: 3 },
  key: 'clockwise',
});
/** The T is kicked against the left wall, with one corner open beside its point. */
const wall = (bottom: string): Spin => ({ stack: [bottom], at: { turn: 0, row: 17, column: 0 }, key: 'clockwise' });
/** The T is kicked down by the fifth offset. */
const tower = (...rows: string[]): Spin => ({
  stack: ['ZZ........', 'Z.........', ...rows],
  at: { turn: 0, row: 15, column: 1 },
  key: 'clockwise',
});
const DOUBLE = slot('ZZZ...ZZZZ', 'ZZZZ.ZZZZZ');
const NO_ROWS = slot('ZZZ...ZZZ.', 'ZZZZ.ZZZZ.');

function spin({ stack, at, key }: Spin, extra: object = {}) {
  const game = playFrom({ piece: 'T', stack, at, ...extra });
  game.press(key, 'hardDrop');
  return game;
}

const SPINS: [string, number, Spin][] = [
  ['T-spin', 400, NO_ROWS],
  ['T-spin single', 800, slot('ZZZ...ZZZ.', 'ZZZZ.ZZZZZ')],
  ['T-spin double', 1200, DOUBLE],
  ['T-spin triple', 1600, tower('Z.ZZZZZZZZ', 'Z..ZZZZZZZ', 'Z.ZZZZZZZZ')],
  ['Mini T-spin', 100, wall('.ZZZZZZZZ.')],
  ['Mini T-spin single', 200, wall('.ZZZZZZZZZ')],
  [
    'Mini T-spin double',
    400,
    {
      stack: ['.Z........', '..........', 'Z.........', 'Z..ZZZZZZZ', 'Z.ZZZZZZZZ'],
      at: { turn: 2, row: 15, column: 0 },
      key: 'anticlockwise',
    },
  ],
];

test.each(SPINS)('%s scores %i times the level, and is announced', (text, points, position) => {
  const game = spin(position, { settings: { startLevel: 2 } });
  expect([game.figures().Score, game.news()]).toEqual([2 * points, [text]]);
});

test.each(SPINS.filter(([text]) => !text.endsWith('spin')))(
  '%s scores half as much again back-to-back',
  (text, points, position) => {
    const game = spin(position, { xs: 'tetLastClearWasDifficult = true;' });
    expect([game.figures().Score, game.news()]).toEqual([1.5 * points, ['Back-to-back', text]]);
  },
);

test('the fifth offset makes a mini a full T-spin', () => {
  expect(spin(tower('Z.ZZZZZZZZ', 'Z..ZZZZZZ.', 'Z..ZZZZZZZ')).news()).toEqual(['T-spin single']);
});

test.each([
  [true, 1200],
  [false, 800],
])('a T-spin of no rows neither starts nor breaks back-to-back (%s before)', (before, points) => {
  const stack = ['...Z......', 'ZZZ...ZZZ.', 'ZZZZ.ZZZZ.', ...Array(4).fill('ZZZZZZZZZ.')];
  const at = { ...NO_ROWS.at, row: 13 };
  const game = spin({ ...NO_ROWS, stack, at }, { next: ['I'], xs: `tetLastClearWasDifficult = ${before};` });
  expect(game.figures().Score).toBe(400);
  game.press('clockwise', 'right', 'right', 'right', 'right', 'hardDrop');
  expect(game.figures().Score).toBe(400 + 2 * 16 + points);
});

test('a T-spin that locks by resting counts, even after a refused shift', () => {
  const game = playFrom({ piece: 'T', ...DOUBLE });
  game.press('clockwise', 'left');
  game.wait(3);
  expect(game.news()).toEqual(['T-spin double']);
});

test.each([
  ['a hard drop', (game: Play) => game.press('hardDrop')],
  ['a soft drop', (game: Play) => game.press('softDrop', 'hardDrop')],
  ['gravity', (game: Play) => game.wait(12)],
])('a T that falls by %s after its turn is no spin', (_, finish) => {
  const stack = ['.ZZZZZZZZZ'];
  const game = playFrom({ piece: 'T', stack, at: { turn: 1, row: 16, column: -1 }, xs: 'tetLastKick = 0;' });
  finish(game);
  expect(game.news()).toEqual(['Single']);
});

test('two corners are not enough', () => {
  expect(spin({ ...DOUBLE, stack: ['Z.........', ...DOUBLE.stack.slice(1)] }).news()).toEqual(['Double']);
});

test('only a T spins', () => {
  const game = playFrom({
    piece: 'O',
    stack: ['...Z......', 'ZZZZ..ZZZZ', 'ZZZZ..ZZZ.'],
    at: { turn: 0, row: 18, column: 3 },
  });
  game.press('clockwise', 'hardDrop');
  expect(game.news()).toEqual(['Single']);
});

test("the original's scoring has no T-spins", () => {
  const game = spin(DOUBLE, { settings: { scoring: 'original' } });
  expect([game.figures().Score, game.news()]).toEqual([300, ['Double']]);
});
