import { describe, expect, test } from 'vitest';
import { type Play, playFrom } from './testing/play';

const well = (rows: number) => Array(rows).fill('.ZZZZZZZZZ');
/** Keeps a clear from being perfect. */
const BASE = 'Z.........';
const inWell = { turn: 1, row: 16, column: -2 };

/** Plays a newly spawned I into the well, and returns what the clear alone scored. */
function dropIntoWell(game: Play) {
  game.press('clockwise', 'left', 'left', 'left', 'left', 'left');
  const { Score: before } = game.figures();
  const dropped = 16 - game.rowOf('I');
  game.press('hardDrop');
  game.wait(4);
  return game.figures().Score! - before! - 2 * dropped;
}

test.each([
  [1, 100, 'Single'],
  [2, 300, 'Double'],
  [3, 500, 'Triple'],
  [4, 800, 'Tetris'],
])('%i rows score %i times the level, and are announced', (rows, points, text) => {
  const game = playFrom({
    piece: 'I',
    stack: [...well(rows), BASE],
    at: { ...inWell, row: 15 },
    settings: { startLevel: 3 },
  });
  game.press('hardDrop');
  expect(game.figures()).toMatchObject({ Score: 3 * points, Lines: rows, Level: 3 });
  expect(game.news()).toEqual([text]);
});

test('drops score 1 or 2 a row, whatever the level', () => {
  const game = playFrom({ piece: 'O', settings: { startLevel: 2 } });
  game.press('softDrop', 'softDrop', 'softDrop');
  expect(game.figures().Score).toBe(3);
  game.press('hardDrop');
  expect(game.figures().Score).toBe(3 + 2 * 15);
});

test('back-to-back survives a lock that clears nothing', () => {
  const game = playFrom({ piece: 'I', stack: well(8), next: ['O', 'I'] });
  expect(dropIntoWell(game)).toBe(800);
  game.press('hardDrop');
  expect(dropIntoWell(game)).toBe(1200);
  expect(game.news()).toEqual(['Back-to-back', 'Tetris']);
});

test('back-to-back is broken by a smaller clear', () => {
  const game = playFrom({
    piece: 'I',
    stack: ['.........Z', 'ZZZ....ZZZ', ...well(4)],
    next: ['I'],
    xs: 'tetLastClearWasDifficult = true;',
  });
  game.press('hardDrop');
  game.wait(4);
  expect(dropIntoWell(game)).toBe(800 + 50);
});

test('the tenth line raises the level, after it has scored', () => {
  const game = playFrom({ piece: 'I', stack: well(1), at: inWell, xs: 'tetLines = 9;', settings: { startLevel: 4 } });
  game.press('hardDrop');
  expect(game.simulation.objectives()[1]).toBe('Score: 400\nBest: 400\nLevel: 5\nLines: 10');
});

test.each([
  [0, 5],
  [200, 99],
])('with a level for every line, four rows after %i lines reach level %i', (lines, level) => {
  const settings = { linesPerLevel: 1 };
  const game = playFrom({ piece: 'I', stack: well(4), at: inWell, xs: `tetLines = ${lines};`, settings });
  game.press('hardDrop');
  expect(game.figures().Level).toBe(level);
});

test('the best score survives a new game, and a worse one', () => {
  const game = playFrom({ piece: 'I', stack: well(2), at: inWell });
  game.press('hardDrop', 'newGame', 'softDrop');
  expect(game.figures()).toMatchObject({ Score: 1, Best: 300 });
});

describe('a combo', () => {
  const stack = [...Array(3).fill('ZZZ....ZZZ'), 'ZZZZZZZZZ.'];

  test('adds 50 times the level for each clear straight before', () => {
    const game = playFrom({ piece: 'I', stack, next: ['I', 'I'], settings: { startLevel: 2 } });
    game.press('hardDrop');
    game.wait(4);
    const scores = [1, 2].map(() => {
      const { Score: before } = game.figures();
      game.press('hardDrop');
      game.wait(4);
      return game.figures().Score! - before!;
    });
    expect(scores).toEqual([2 * 17 + 2 * 150, 2 * 17 + 2 * 200]);
    expect(game.news()).toEqual(['Single', 'Combo 2']);
  });

  test('ends with a lock that clears nothing', () => {
    const game = playFrom({
      piece: 'O',
      stack,
      at: { turn: 0, row: 14, column: -1 },
      next: ['I'],
      xs: 'tetClearsInARow = 3;',
    });
    game.press('hardDrop', 'hardDrop');
    expect(game.figures()).toMatchObject({ Lines: 1, Combo: 0, Score: 2 * 17 + 100 });
  });
});

describe('a perfect clear', () => {
  test.each([
    ['I', ['ZZZ....ZZZ'], { turn: 0, row: 18, column: 3 }, 100 + 800, 'Single'],
    ['O', ['ZZZZ..ZZZZ', 'ZZZZ..ZZZZ'], { turn: 0, row: 18, column: 3 }, 300 + 1200, 'Double'],
    ['J', ['..ZZZZZZZZ', ...well(2)], { turn: 1, row: 17, column: -1 }, 500 + 1800, 'Triple'],
    ['I', well(4), inWell, 800 + 2000, 'Tetris'],
  ] as const)('by %s of %j adds its bonus', (piece, stack, at, points, text) => {
    const game = playFrom({ piece, stack: [...stack], at, settings: { startLevel: 2 } });
    game.press('hardDrop');
    expect([game.figures().Score, game.news()]).toEqual([2 * points, [text, 'Perfect clear']]);
  });

  test('of four rows back-to-back adds 3,200', () => {
    const xs = 'tetLastClearWasDifficult = true; tetClearsInARow = 1;';
    const game = playFrom({ piece: 'I', stack: well(4), at: inWell, xs });
    game.press('hardDrop');
    expect(game.figures().Score).toBe(1200 + 50 + 3200);
    expect(game.news()).toEqual(['Back-to-back', 'Tetris', 'Combo 1', 'Perfect clear']);
  });
});

describe('an announcement', () => {
  test.each([
    ['x8', 16],
    ['normal', 4],
  ])('at speed %s lasts %i ticks', (gameSpeed, ticks) => {
    const game = playFrom({ piece: 'I', stack: well(1), at: inWell, settings: { gameSpeed } });
    game.press('hardDrop');
    game.wait(ticks - 1);
    expect(game.news()).toEqual(['Single']);
    game.wait(1);
    expect(game.news()).toEqual([]);
  });

  test('ends with a new game', () => {
    const game = playFrom({ piece: 'I', stack: well(1), at: inWell });
    game.press('hardDrop', 'newGame');
    expect(game.news()).toEqual([]);
  });
});

describe("the original's scoring", () => {
  const settings = { scoring: 'original', startLevel: 3 };

  test('multiplies drops by the level', () => {
    const game = playFrom({ piece: 'O', settings });
    game.press('softDrop', 'hardDrop');
    expect(game.figures().Score).toBe(3 * (1 + 2 * 17));
  });

  test('has back-to-back, but no combo or perfect clear', () => {
    const xs = 'tetLastClearWasDifficult = true; tetClearsInARow = 1;';
    const game = playFrom({ piece: 'I', stack: well(4), at: inWell, xs, settings });
    game.press('hardDrop');
    expect([game.figures().Score, game.news()]).toEqual([3 * 1200, ['Back-to-back', 'Tetris']]);
  });
});

test('the score stops at 999,999,999', () => {
  const game = playFrom({ piece: 'I', stack: well(4), at: inWell, xs: 'tetScore = 999999990;' });
  game.press('hardDrop');
  expect(game.figures().Score).toBe(999_999_999);
});

test.each([0, 1, 2, 3, 4])('a hard drop after %i ticks at rest counts its rows once', (ticks) => {
  const game = playFrom({ piece: 'I', stack: well(2), at: inWell, settings: { startLevel: 15 } });
  game.wait(ticks);
  game.press('hardDrop');
  game.wait(5);
  expect(game.figures()).toMatchObject({ Lines: 2, Score: 300 * 15 });
});

test('full rows die without corpses, keys are lost meanwhile, and then the rest moves down', () => {
  const stack = ['.ZZZZZZZZZ', '.Z.ZZZZZZZ', '.ZZZZZZZZZ'];
  const game = playFrom({ piece: 'I', stack, at: inWell, next: ['O'], settings: { rowClear: 'fall' } });
  game.press('hardDrop');
  expect(game.bottom(3)).toEqual(['IZZZZZZZZZ', 'IZ.ZZZZZZZ', 'IZZZZZZZZZ']);
  expect(game.press('hardDrop')).toMatchObject(Array(20).fill({ kind: 'death', leavesCorpse: false }));
  game.press('left', 'hold');
  expect(game.bottom(4)).toEqual(['I.........', '..........', 'IZ.ZZZZZZZ', '..........']);
  game.press('left');
  expect(game.bottom(3)).toEqual(['..........', 'I.........', 'IZ.ZZZZZZZ']);
  expect(game.board()[0]).toBe('....OO....');
});

test('a full row above the visible board clears too', () => {
  const stack = ['ZZZZZZZZ..', ...Array(20).fill('.ZZZZZZZZZ').with(0, '.ZZZZZZZ..')];
  const game = playFrom({ piece: 'O', stack, at: { turn: 0, row: -1, column: 7 } });
  game.press('hardDrop');
  game.wait(4);
  expect(game.figures().Lines).toBe(1);
  expect(game.isOver()).toBe(false);
});
