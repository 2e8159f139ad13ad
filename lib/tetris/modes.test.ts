import { describe, expect, test } from 'vitest';
import { play, playFrom } from './testing/play';

const well = (rows: number) => Array(rows).fill('.ZZZZZZZZZ');
const inWell = { turn: 1, row: 16, column: -2 };
const FINISHED = expect.stringMatching(/^Finished!.*\nSeed: 1$/);

describe('a sprint', () => {
  const settings = { mode: 'sprint', sprintLines: 3 };

  test('goes on while lines are missing', () => {
    const game = playFrom({ piece: 'I', stack: well(2), at: inWell, next: ['O'], settings });
    game.press('hardDrop');
    game.wait(4);
    expect(game.rowOf('O')).toBe(0);
    expect(game.simulation.objectives()[1]).toContain('Lines: 2 of 3\nTime: 0 s\nBest time: 0 s');
  });

  test('finishes when its last rows have gone, and stops the clock', () => {
    const game = playFrom({ piece: 'I', stack: well(3), at: inWell, settings, xs: 'tetClock = 75;' });
    game.press('hardDrop');
    game.wait(3);
    expect(game.news()).toEqual(['Triple']);
    game.wait(40);
    expect(game.news()).toEqual([FINISHED]);
    expect(game.board().join('').replaceAll('.', '')).toBe('I');
    expect(game.figures()).toMatchObject({ Time: 10, BestTime: 10 });
    game.press('newGame');
    expect([game.news(), game.figures()]).toMatchObject([[], { Time: 0, BestTime: 10 }]);
  });

  test.each([
    [9, 9],
    [11, 10],
  ])('of 10 seconds turns a best time of %i into %i', (before, after) => {
    const xs = `tetClock = 75; tetBestTime = ${before};`;
    const game = playFrom({ piece: 'I', stack: well(3), at: inWell, settings, xs });
    game.press('hardDrop');
    game.wait(4);
    expect(game.figures().BestTime).toBe(after);
  });
});

describe('a timed game', () => {
  test.each([
    ['x8', 88],
    ['fast', 22],
    ['normal', 19],
  ])('of 11 seconds at speed %s lasts %i ticks', (gameSpeed, ticks) => {
    const game = play({ mode: 'timed', timeLimit: 11, gameSpeed, ghost: true });
    game.press('newGame');
    expect(game.simulation.objectives()[1]).toContain('Time left: 11 s');
    game.wait(ticks - 1);
    expect([game.figures().Time, game.news()]).toEqual([1, []]);
    game.wait(1);
    expect([game.figures().Time, game.news()]).toEqual([0, [expect.stringMatching(/^Time is up!/)]]);
    expect(game.board().join('')).toMatch(/^\.+$/);
  });

  test('lets a clear end first', () => {
    const settings = { mode: 'timed', timeLimit: 10 };
    const game = playFrom({ piece: 'I', stack: well(1), at: inWell, settings, xs: 'tetClock = 79;' });
    game.press('hardDrop');
    expect(game.news()).toEqual(['Single']);
    game.wait(4);
    expect(game.news()).toEqual(['Single', expect.stringMatching(/^Time is up!/)]);
    expect(game.bottom(4)).toEqual(['..........', 'I.........', 'I.........', 'I.........']);
  });
});

describe('dig', () => {
  test.each([4, 10, 16])('lays rows of %i with one hole each, never above another', (boardWidth) => {
    const game = play({ mode: 'dig', garbageRows: 16, boardWidth });
    game.press('newGame');
    const rows = game.bottom(16);
    expect(game.rowOf('#')).toBe(4);
    for (const row of rows) expect(row).toMatch(/^#*\.#*$/);
    expect(rows.filter((row, index) => row === rows[index + 1])).toEqual([]);
    expect(game.figures().Garbage).toBe(16);
  });

  test('counts the rows left, and finishes with the last', () => {
    const game = playFrom({ piece: 'I', next: ['J'], settings: { mode: 'dig', garbageRows: 1 } });
    const hole = game.bottom(1)[0]!.indexOf('.');
    game.press('clockwise', ...Array(Math.abs(hole - 5)).fill(hole < 5 ? 'left' : 'right'));
    expect(game.simulation.objectives()[1]).toContain('Garbage: 1');
    game.press('hardDrop');
    expect(game.figures().Garbage).toBe(0);
    game.wait(4);
    expect(game.news()).toEqual(['Single', FINISHED]);
  });

  test('is not finished by rows above the garbage', () => {
    const xs = 'for (column = 1; < 10) { tetSetCell(22, column, tetPieceZ); } tetSetCell(23, 0, tetContentGarbage);';
    const settings = { mode: 'dig', garbageRows: 1, seed: 2 };
    const game = playFrom({ piece: 'I', at: { ...inWell, row: 15 }, xs, settings });
    game.press('hardDrop');
    game.wait(4);
    expect([game.figures(), game.news()]).toMatchObject([{ Lines: 1, Garbage: 1 }, ['Single']]);
  });
});

test.each([
  [4, 8, 'IIII'],
  [7, 24, '.IIII..'],
  [16, 8, '......IIII......'],
])('on a board of %i by %i a piece spawns in the middle and lands on the floor', (boardWidth, boardHeight, row) => {
  const game = playFrom({ piece: 'I', settings: { boardWidth, boardHeight } });
  expect(game.board()[1]).toBe(row);
  game.press('hardDrop');
  expect(game.board()[boardHeight - 1]).toBe(row);
});
