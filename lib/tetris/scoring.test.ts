import { expect, test } from 'vitest';
import { type Play, playFrom } from './testing/play';

const well = (rows: number) => Array(rows).fill('.ZZZZZZZZZ');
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
  [1, 100],
  [2, 300],
  [3, 500],
  [4, 800],
])('%i rows score %i times the level', (rows, points) => {
  const game = playFrom({ piece: 'I', stack: well(rows), at: inWell, settings: { startLevel: 3 } });
  game.press('hardDrop');
  expect(game.figures()).toMatchObject({ Score: 3 * points, Lines: rows, Level: 3 });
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
});

test('back-to-back is broken by a smaller clear', () => {
  const game = playFrom({
    piece: 'I',
    stack: ['ZZZ....ZZZ', ...well(4)],
    next: ['I'],
    xs: 'tetLastClearWasFour = true;',
  });
  game.press('hardDrop');
  game.wait(4);
  expect(dropIntoWell(game)).toBe(800);
});

test('the tenth line raises the level, after it has scored', () => {
  const game = playFrom({ piece: 'I', stack: well(1), at: inWell, xs: 'tetLines = 9;', settings: { startLevel: 4 } });
  game.press('hardDrop');
  expect(game.simulation.objectives()).toEqual(['Score: 400\nLevel: 5\nLines: 10']);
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
  const game = playFrom({ piece: 'I', stack, at: inWell, next: ['O'] });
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
