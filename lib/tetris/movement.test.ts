import { describe, expect, test } from 'vitest';
import type { Action } from './layout';
import { playFrom } from './testing/play';

const times = (count: number, ...actions: Action[]) => Array(count).fill(actions).flat() as Action[];
const onFloor = { turn: 0, row: 18, column: 3 };

test('a piece comes fully into view as it spawns, and its ghost shows where it would land', () => {
  const game = playFrom({ piece: 'T', stack: ['...Z......'], settings: { ghost: true } });
  expect(game.board().slice(0, 2)).toEqual(['....T.....', '...TTT....']);
  expect(game.bottom(3)).toEqual(['....+.....', '...+++....', '...Z......']);
  game.press('right');
  expect(game.bottom(3)).toEqual(['..........', '.....+....', '...Z+++...']);
});

test('a piece stops at the walls', () => {
  const game = playFrom({ piece: 'I' });
  game.press(...times(5, 'left'));
  expect(game.board()).toContain('IIII......');
  game.press(...times(9, 'right'));
  expect(game.board()).toContain('......IIII');
});

test('of several keys in one tick the first in the list wins, and the others do not linger', () => {
  const game = playFrom({ piece: 'I' });
  game.together('newGame', 'hardDrop', 'right', 'left');
  game.wait(2);
  expect(game.board()[1]).toBe('..IIII....');
});

describe('rotation', () => {
  test('turns a piece about the centre of its box', () => {
    const game = playFrom({ piece: 'J' });
    game.press('clockwise');
    expect(game.board().slice(0, 3)).toEqual(['....JJ....', '....J.....', '....J.....']);
    game.press('anticlockwise', 'anticlockwise');
    expect(game.board().slice(0, 3)).toEqual(['....J.....', '....J.....', '...JJ.....']);
  });

  test('leaves an O where it is', () => {
    const game = playFrom({ piece: 'O' });
    game.press('clockwise');
    expect(game.board().slice(0, 3)).toEqual(['....OO....', '....OO....', '..........']);
  });

  test('kicks an I off the wall', () => {
    const game = playFrom({ piece: 'I', at: { turn: 1, row: 5, column: -2 } });
    game.press('anticlockwise');
    expect(game.board()[6]).toBe('IIII......');
  });

  test('kicks a T down into a slot, by the fifth offset', () => {
    const stack = ['ZZ........', 'Z.........', 'Z.ZZZZZZZZ', 'Z..ZZZZZZZ', 'Z.ZZZZZZZZ'];
    const game = playFrom({ piece: 'T', stack, at: { turn: 0, row: 15, column: 1 } });
    game.press('clockwise');
    expect(game.bottom(3)).toEqual(['ZTZZZZZZZZ', 'ZTTZZZZZZZ', 'ZTZZZZZZZZ']);
  });

  test('does nothing where no offset fits', () => {
    const game = playFrom({ piece: 'I', stack: Array(8).fill('.ZZZZZZZZ.'), at: { turn: 1, row: 16, column: -2 } });
    expect(game.press('clockwise', 'anticlockwise')).toEqual([]);
    expect(game.bottom(4)).toEqual(Array(4).fill('IZZZZZZZZ.'));
  });
});

describe('gravity', () => {
  test.each([
    [1, 8],
    [5, 5],
    [10, 3],
    [15, 1],
  ])('at level %i takes %i ticks a row', (startLevel, ticks) => {
    const game = playFrom({ piece: 'T', settings: { startLevel } });
    game.wait(3 * ticks - 1);
    expect(game.rowOf('T')).toBe(2);
    game.wait(1);
    expect(game.rowOf('T')).toBe(3);
  });

  test.each([
    [{ gravity: 'original', startLevel: 1 }, 17],
    [{ gravity: 'original', startLevel: 3 }, 9],
    [{ gravity: 'original', startLevel: 15 }, 2],
    [{ gameSpeed: 'normal', startLevel: 1 }, 5],
    [{ gameSpeed: 'fast', startLevel: 15 }, 2],
  ])('with %j takes %i ticks a row', (settings, ticks) => {
    const game = playFrom({ piece: 'T', settings });
    game.wait(ticks - 1);
    expect(game.rowOf('T')).toBe(0);
    game.wait(1);
    expect(game.rowOf('T')).toBe(1);
  });

  test('keeps its last speed beyond level 15', () => {
    const game = playFrom({ piece: 'T', xs: 'tetLevel = 40;' });
    game.wait(5);
    expect(game.rowOf('T')).toBe(5);
  });

  test('cannot be stopped by shifting on every tick', () => {
    const game = playFrom({ piece: 'T' });
    game.press(...times(20, 'left', 'right'));
    expect(game.rowOf('T')).toBe(5);
  });
});

describe('lock delay', () => {
  test.each([
    [{}, 5],
    [{ lockDelay: 0 }, 1],
    [{ lockDelay: 1001 }, 10],
    [{ lockDelay: 1500, gameSpeed: 'normal' }, 4],
    [{ lockDelay: null, gravity: 'original' }, 18],
  ])('with %j locks a piece on tick %i at rest', (settings, ticks) => {
    const game = playFrom({ piece: 'T', at: onFloor, next: ['O'], settings });
    game.wait(ticks - 1);
    expect(game.rowOf('O')).toBe(-1);
    game.wait(1);
    expect(game.rowOf('O')).toBe(0);
  });

  test('with a move limit of 0 is never started again', () => {
    const game = playFrom({ piece: 'T', at: onFloor, next: ['O'], settings: { moveLimit: 0 } });
    game.press('left', 'right', 'left', 'right', 'left');
    expect(game.rowOf('O')).toBe(0);
  });

  test('starts again with a move, but only 15 times', () => {
    const game = playFrom({ piece: 'T', at: onFloor, next: ['O'] });
    game.wait(1);
    game.press(...times(9, 'left', 'right'));
    expect(game.rowOf('O')).toBe(-1);
    game.press('left');
    expect(game.rowOf('O')).toBe(0);
  });

  test('starts afresh on a lower row', () => {
    const game = playFrom({ piece: 'O', stack: ['....Z.....'], at: { turn: 0, row: 17, column: 3 }, next: ['T'] });
    game.wait(4);
    game.press('right', 'softDrop');
    game.wait(3);
    expect(game.rowOf('T')).toBe(-1);
    game.wait(1);
    expect(game.rowOf('T')).toBe(0);
  });
});

describe('hold', () => {
  test('does nothing when it is off', () => {
    const game = playFrom({ piece: 'T', next: ['O'], settings: { hold: false } });
    expect(game.press('hold')).toEqual([]);
    expect(game.board().slice(0, 2)).toEqual(['....T.....', '...TTT....']);
  });

  test('takes the next piece, and is refused until that one locks', () => {
    const game = playFrom({ piece: 'T', next: ['O', 'I'] });
    game.press('clockwise', 'hold');
    expect(game.held()).toEqual(['.T..', 'TTT.']);
    expect(game.press('hold')).toEqual([{ kind: 'sound', name: 'PLAY_ERROR' }]);
    expect(game.rowOf('O')).toBe(0);
  });

  test('gives the held piece back unturned', () => {
    const game = playFrom({ piece: 'T', next: ['O', 'I'] });
    game.press('clockwise', 'hold', 'hardDrop', 'hold');
    expect(game.board().slice(0, 2)).toEqual(['....T.....', '...TTT....']);
    expect(game.held()).toEqual(['....', 'IIII']);
  });
});
