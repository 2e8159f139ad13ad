import { describe, expect, test } from 'vitest';
import { decodeScenario } from '@/lib/scenario/decode-scenario';
import { buildTetrisScenario } from './build-tetris-scenario';
import { KEY_BUILDINGS, PIECES } from './layout';
import { DEFAULT_SETTINGS } from './settings';
import { type Play, play, playFrom } from './testing/play';

const EMPTY = Array(20).fill('..........');
const letter = (rows: string[]) => /[A-Z]/.exec(rows.join(''))?.[0];
const previews = (game: Play) => game.previews().map(letter);

function firstBag(game: Play) {
  game.press('newGame');
  const bag = [letter(game.board()), ...previews(game)];
  game.press('hardDrop', 'hardDrop', 'hardDrop');
  return [...bag, ...previews(game)].join('');
}

test('nothing happens until new game, and the panel says so', () => {
  const game = play({ startLevel: 7 });
  expect(game.press('left', 'hardDrop', 'hold')).toEqual([]);
  expect(game.board()).toEqual(EMPTY);
  expect(game.simulation.objectives()).toEqual([
    'Tetris',
    'Score: 0\nBest: 0\nLevel: 7\nLines: 0',
    expect.stringContaining('New game: Select all Universities'),
  ]);
  expect(game.press('newGame')).toEqual([{ kind: 'sound', name: 'PLAY_WONDER_STARTED' }]);
  expect(game.news()).toEqual([]);
});

describe('the game ends', () => {
  test('when the next piece has no room (block-out)', () => {
    const game = playFrom({ piece: 'O', stack: Array(19).fill('....ZZ....'), at: { turn: 0, row: -1, column: 3 } });
    expect(game.press('hardDrop')).toEqual([{ kind: 'sound', name: 'PLAY_PLAYER_ELIMINATED' }]);
    expect(game.isOver()).toBe(true);
  });

  test('when a piece locks wholly out of view (lock-out)', () => {
    const game = playFrom({ piece: 'O', stack: Array(20).fill('ZZ........'), at: { turn: 0, row: -2, column: -1 } });
    game.press('hardDrop');
    expect(game.isOver()).toBe(true);
  });

  test('and then stands still until new game, which resets all but the best score', () => {
    const game = play({ ghost: true });
    game.press('newGame');
    const fresh = [game.board(), previews(game), { ...game.figures(), Best: 0 }, game.held()];
    game.press('hold', ...Array(20).fill('hardDrop'));
    const final = game.board();
    expect(game.isOver()).toBe(true);
    expect([...game.press('left', 'hold', 'hardDrop'), ...game.wait(20)]).toEqual([]);
    expect(game.board()).toEqual(final);
    game.press('newGame');
    expect(game.isOver()).toBe(false);
    expect([game.board(), previews(game), { ...game.figures(), Best: 0 }, game.held()]).toEqual(fresh);
  });
});

describe('the order of pieces', () => {
  test('repeats with a seed, and differs between seeds', () => {
    const game = play({ seed: 999_999_999 });
    expect(firstBag(game)).toBe(firstBag(game));
    expect(firstBag(game)).not.toBe(firstBag(play({ seed: 0 })));
  });

  test('does not depend on the other settings', () => {
    const game = play({ seed: 5, mode: 'dig', previews: 5, boardWidth: 7 });
    game.press('newGame');
    expect(letter(game.board()) + previews(game).join('')).toBe(firstBag(play({ seed: 5 })).slice(0, 6));
  });

  test('differs without one, and the seed shown replays the game', () => {
    const game = play({ seed: null });
    const [first, second] = [firstBag(game), firstBag(game)];
    expect(second).not.toBe(first);
    expect(firstBag(play({ seed: game.figures().Seed }))).toBe(second);
  });

  test('has each piece once in a bag, and equally often in each place', () => {
    const game = play({ seed: null });
    const bags = Array.from({ length: 700 }, () => firstBag(game));
    expect(new Set(bags.map((bag) => [...bag].sort().join('')))).toEqual(new Set(['IJLOSTZ']));
    const counts = PIECES.flatMap((piece) => PIECES.map((_, at) => bags.filter((bag) => bag[at] === piece).length));
    const chiSquared = counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0) * (6 / 7);
    // The 99.9th percentile for 36 degrees of freedom.
    expect(chiSquared).toBeLessThan(68);
  });
});

describe('the world', () => {
  test('keeps the key buildings with the player, and safe from deletion', () => {
    const game = play();
    game.press('newGame', 'left');
    for (const { type } of Object.values(KEY_BUILDINGS)) {
      const buildings = [...game.simulation.units.values()].filter((unit) => unit.type === type);
      expect(buildings).toMatchObject([{ owner: 1, deletable: false }]);
    }
  });

  test('carries on when the player deletes a ghost', () => {
    const xs = 'tetShowFallingPiece(); tetFinishDrawing(); xsRemoveUnit(xsArrayGetInt(tetUnits, 194));';
    const game = playFrom({ piece: 'O', xs, settings: { ghost: true } });
    expect(game.bottom(1)).toEqual(['.....+....']);
    game.press('right');
    expect(game.bottom(1)).toEqual(['.....++...']);
  });

  test('creates a soldier a tick later if the game declines to', () => {
    const declineAtFirst = (script: string) =>
      script.replace(/unit = (xsCreateUnit.*;)/, 'unit = -1; if (xsGetGameTime() > 1) { unit = $1 }');
    const [steady, flaky] = [play(), play({}, undefined, declineAtFirst)];
    for (const game of [steady, flaky]) game.press('newGame');
    expect(flaky.board()).toEqual(EMPTY);
    flaky.wait(1);
    expect([flaky.board(), previews(flaky)]).toEqual([steady.board(), previews(steady)]);
  });

  test('has eight allies in eight colours, none of whom can win or be defeated', () => {
    const { players, units, conquest, externalScript } = decodeScenario(buildTetrisScenario(DEFAULT_SETTINGS));
    expect(players.map(({ colour }) => colour)).toEqual([6, 1, 2, 3, 4, 5, 0, 7]);
    expect(players.map(({ allies }) => allies.length)).toEqual(Array(8).fill(7));
    expect(new Set(units.map(({ owner }) => owner))).toEqual(new Set([1, 2, 3, 4, 5, 6, 7, 8]));
    expect({ conquest, externalScript }).toEqual({ conquest: false, externalScript: undefined });
  });
});
