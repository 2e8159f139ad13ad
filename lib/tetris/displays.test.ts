import { describe, expect, test } from 'vitest';
import { GAIA } from '@/lib/scenario/scenario';
import { Attribute, ConditionType, EffectType } from '@/lib/scenario/trigger-parts';
import { geometryOf } from './geometry';
import { HUMAN, KEY_BUILDINGS } from './layout';
import { FACINGS, PROPS, soldiersOf } from './looks';
import { type Play, play, playFrom } from './testing/play';

const ofType = (game: Play, type: number) => [...game.simulation.units.values()].filter((unit) => unit.type === type);
const census = (game: Play) => [...game.simulation.units.values()].map(({ type }) => type).sort();
const SAMURAI = 560;
const BERSERK = 694;

describe.each(['standard', 'classic'])('the %s display', (display) => {
  const classic = display === 'classic';

  describe.each([
    ['explode', classic ? [PROPS.hawk] : [BERSERK, PROPS.hawk], 0],
    ['fall', classic ? [PROPS.manAtArms] : [BERSERK], 0],
    ['burn', classic ? [] : [BERSERK], 8],
    ['vanish', [], 0],
  ])('with rows that %s', (rowClear, dying, flames) => {
    const settings = { display, rowClear, boardWidth: 4, boardHeight: 8, previews: 0 };
    function startClear() {
      const game = playFrom({
        piece: 'Z',
        stack: ['..ZZ', 'Z..Z'],
        at: { turn: 0, row: 6, column: 0 },
        next: ['T'],
        settings,
      });
      game.press('hardDrop');
      return { game, deaths: game.wait(1) };
    }

    test('shows the effect on the cleared rows', () => {
      const { game, deaths } = startClear();
      expect(game.bottom(2)).toEqual(['....', '....']);
      const victims = deaths.flatMap((event) => (event.kind === 'death' ? event.unit : []));
      expect(victims.map(({ type }) => type).sort()).toEqual(dying.flatMap((type) => Array(8).fill(type)).sort());
      expect(ofType(game, PROPS.flame)).toHaveLength(flames);
      for (const unit of [...victims, ...ofType(game, PROPS.flame)]) {
        expect(Math.abs(geometryOf(game.settings).cellAt(unit).row - 6.5)).toBeLessThan(1.2);
      }
    });

    test.each([
      ['the rows have gone', (game: Play) => game.wait(3)],
      ['a new game cuts in', (game: Play) => game.press('newGame')],
    ])('leaves nothing behind once %s', (_, finish) => {
      const { game, deaths } = startClear();
      const events = [...deaths, ...finish(game)];
      expect(events.filter((event) => event.kind === 'death' && event.leavesCorpse)).toEqual([]);
      const piece = /[A-Z]/.exec(game.board().join(''))![0] as 'T';
      expect(census(game)).toEqual(census(playFrom({ piece, settings })));
    });
  });

  test('has silent key buildings, and soldiers who cannot walk', () => {
    const game = play({ display, boardWidth: 4, boardHeight: 8, pieces: { T: { soldier: 'champion' } } });
    game.wait(1);
    const { simulation } = game;
    for (const { owner, type } of Object.values(soldiersOf(game.settings))) {
      expect(simulation.attribute(owner, type, Attribute.speed)).toBe(0);
    }
    for (const { type } of Object.values(KEY_BUILDINGS)) {
      for (const owner of [HUMAN, GAIA]) {
        expect([92, 93].map((attribute) => simulation.attribute(owner, type, attribute))).toEqual([-1, 0]);
      }
    }
  });

  test('dresses pieces as chosen, and ghost and garbage in the spare colour', () => {
    const pieces = { T: { soldier: 'champion', colour: 'grey' } };
    const settings = { display, pieces, ghost: true, mode: 'dig', garbageRows: 1, previews: 0, boardHeight: 8 };
    const game = playFrom({ piece: 'T', settings });
    const colours = (type: number) => ofType(game, type).map(({ owner }) => game.scenario.players[owner - 1]!.colour);
    const [grey, purple] = [6, 5];
    expect([567, 74, 93].map(colours)).toEqual([Array(4).fill(grey), Array(4).fill(purple), Array(9).fill(purple)]);
  });

  test('shows five previews and the held piece, and empties the hold box for a new game', () => {
    const game = play({ display, previews: 5, boardWidth: 4, boardHeight: 8 });
    const letters = () =>
      [game.held(), game.board(), ...game.previews()].map((rows) => rows.join('').replaceAll('.', ''));
    game.press('newGame');
    const first = letters();
    game.press('hold');
    expect(letters().slice(0, 6)).toEqual(first.slice(1));
    expect(new Set(letters().filter((blocks) => /^(.)\1{3}$/.test(blocks))).size).toBe(7);
    game.press('newGame');
    expect(letters()).toEqual(['', ...first.slice(1)]);
  });

  test(`runs at most ${classic ? 300 : 30} triggers in a tick without a key`, () => {
    const { simulation, press } = play({ display, ghost: true });
    press('newGame');
    const ticks = Array.from({ length: 600 }, () => simulation.tick().work.triggers);
    expect(Math.max(...ticks)).toBeLessThanOrEqual(classic ? 300 : 30);
  });
});

describe('classic', () => {
  const settings = { display: 'classic', boardHeight: 8, previews: 0 };

  test('turns soldiers with their piece, and they keep their facing once locked', () => {
    const game = playFrom({ piece: 'T', next: ['O'], settings });
    const facings = () => ofType(game, SAMURAI).map(({ rotation }) => rotation);
    for (const turn of [1, 2, 3, 0, 1]) {
      game.press('clockwise');
      expect(facings()).toEqual(Array(4).fill(Math.fround(FACINGS[turn]!)));
    }
    game.press('hardDrop');
    expect(facings()).toEqual(Array(4).fill(Math.fround(FACINGS[1]!)));
  });

  test('does not let the player delete the ghost, whose spot could never be drawn again', () => {
    const game = playFrom({ piece: 'T', settings: { ...settings, ghost: true } });
    expect(ofType(game, 74)).toMatchObject(Array(4).fill({ deletable: false }));
  });

  const OF_2021 = /^xs(Array(Create|Get|Set)Int|TriggerVariable|SetTriggerVariable|GetRandomNumber)$/;
  const KEYWORDS = ['if', 'for', 'while', 'return'];

  function foreignCalls({ scenario }: Play) {
    const boxes = scenario.triggers.flatMap(({ conditions, effects }) => [
      ...conditions.filter(({ type }) => type === ConditionType.scriptCall).map(({ script }) => script),
      ...effects.filter(({ type }) => type === EffectType.scriptCall).map(({ message }) => message),
    ]);
    const script = boxes.join('\n');
    const defined = [...script.matchAll(/^\w+ (\w+)\(/gm)].map(([, name]) => name);
    const called = new Set(script.match(/\w+(?=\s*\()/g));
    return [...called].filter((name) => !defined.includes(name) && !KEYWORDS.includes(name) && !OF_2021.test(name));
  }

  test.each([
    { rowClear: 'explode', mode: 'marathon', seed: null },
    { rowClear: 'fall', mode: 'sprint', ghost: true },
    { rowClear: 'burn', mode: 'timed', scoring: 'original' },
    { rowClear: 'vanish', mode: 'dig', garbageRows: 2 },
  ])('names only the built-ins of 2020-21, with %j', (more) => {
    expect(foreignCalls(play({ ...settings, ...more }))).toEqual([]);
  });

  test('unlike the standard display', () => {
    expect(foreignCalls(play())).toContain('xsCreateUnit');
  });
});

test('the title is text in the scenario, inert, and never in the script', () => {
  const game = play({ title: '<RED>Zoë’s <Variable 0> "cup" <Score> 100% {Seed}' });
  const shown = '‹RED›Zoë’s ‹Variable 0› "cup" ‹Score› 100% {Seed}';
  expect(game.simulation.objectives()[0]).toBe(shown);
  expect(game.scenario.instructions.split('\n')[0]).toBe(shown);
  expect(game.scenario.triggers[0]).toEqual(play().scenario.triggers[0]);
});

test('without sounds nothing is heard, and the panel still follows the game', () => {
  const game = play({ sounds: false });
  expect(game.press('newGame', 'left', 'hold', 'hold', ...Array(20).fill('hardDrop'))).toEqual([]);
  expect(game.news()).toEqual([expect.stringMatching(/^Game over!/)]);
});

test('the terrain has a floor under the board and the boxes that are in use', () => {
  const floor = (settings: object) => {
    const { terrain } = play({ terrain: 'snow', ...settings }).scenario.map;
    expect(new Set(terrain)).toEqual(new Set([32, 24]));
    return terrain.filter((id) => id === 24).length;
  };
  expect(floor({ hold: false, previews: 0 })).toBeLessThan(floor({}));
  expect(floor({})).toBeLessThan(floor({ boardWidth: 16 }));
});
