import { describe, expect, test } from 'vitest';
import { decodeScenario } from '@/lib/scenario/decode-scenario';
import { seededRandom } from '@/lib/simulator/random';
import { Simulation } from '@/lib/simulator/simulation';
import { buildTetrisScenario } from './build-tetris-scenario';
import { ACTIONS, KEY_BUILDINGS } from './layout';
import { parseSettings } from './settings';
import { Bot, tally } from './testing/bot';
import { Model } from './testing/model';
import { readPanel, readScreen } from './testing/screen';

const GAME_SEED = 77;

/** Runs the scenario's bytes and the model side by side, and compares them after every tick. */
function pair(input, edit = (scenario) => scenario) {
  const settings = parseSettings(input);
  const simulation = new Simulation(edit(decodeScenario(buildTetrisScenario(settings))), { seed: GAME_SEED });
  const gameRandom = seededRandom(GAME_SEED);
  const model = new Model(settings, () => gameRandom(32768));

  function tick(...keys) {
    simulation.selectAll(...keys.map((key) => KEY_BUILDINGS[key].type));
    simulation.tick();
    model.tick(keys);
    const { Score, Level, Lines, Seed } = simulation.variables();
    const shown = {
      ...readScreen(simulation.units.values()),
      figures: [Score, Level, Lines, Seed],
      over: /game over/i.test(simulation.objectives().join()),
    };
    const wanted = {
      ...model.screen(),
      figures: [model.score, model.level, model.lines, model.seed],
      over: model.phase === 'over',
    };
    // Far quicker than a deep comparison, which is only needed to explain a difference.
    if (JSON.stringify(shown) !== JSON.stringify(wanted)) {
      expect(shown, `tick ${simulation.time}, keys [${keys}]`).toEqual(wanted);
    }
  }

  /** A bot whose idle ticks, spent waiting for rows to clear, are filled with `idleKeys`. */
  function seatBot(idleKeys = () => []) {
    let keys;
    return new Bot({
      units: () => simulation.units.values(),
      select: (id) => (keys = ACTIONS.filter((key) => KEY_BUILDINGS[key].type === simulation.units.get(id).type)),
      wait: () => {
        tick(...(keys ?? idleKeys()));
        keys = undefined;
      },
    });
  }

  tick();
  return { simulation, model, tick, seatBot };
}

/** How often each key is pressed, in the order of ACTIONS; the rest of 1,000 ticks have none. */
const STYLES = {
  masher: [150, 150, 150, 150, 150, 80, 50, 3],
  spinner: [170, 170, 250, 250, 130, 0, 10, 0],
  drifter: [100, 100, 30, 30, 0, 0, 5, 1],
};

function mash({ model, tick }, weights, ticks, random) {
  const keys = ACTIONS.flatMap((key, index) => new Array(weights[index]).fill(key));
  for (let count = 0; count < ticks; count++) {
    const stopped = model.phase === 'over' || model.phase === 'waiting';
    const pressed = Array.from({ length: random(10) === 0 ? 3 : 1 }, () => keys[random(1000)]).filter(Boolean);
    tick(...(stopped && random(4) === 0 ? ['newGame'] : pressed));
  }
}

describe('the scenario and the model agree on every tick', () => {
  test('under random keys, at every start level', () => {
    const seen = new Set();
    for (let startLevel = 1; startLevel <= 15; startLevel++) {
      const random = seededRandom(startLevel);
      const seed = [null, random(1e9), 0, null, 999_999_999][startLevel % 5];
      const game = pair({ startLevel, seed, ghost: startLevel % 4 !== 0 });
      for (const weights of Object.values(STYLES)) mash(game, weights, 700, random);
      for (const rule of game.model.seen) seen.add(rule);
    }
    const kicks = [1, 2, 3, 4].flatMap((kick) => [`kick ${kick}`, `I kick ${kick}`]);
    const ends = ['block-out', 'lock-out', 'new game while over', 'new game while playing'];
    expect([...seen]).toEqual(
      expect.arrayContaining([...kicks, ...ends, 'lock delay', 'out of resets', 'refused hold']),
    );
  });

  test('under good play, then through game over and a second game', () => {
    const { simulation, model, tick, seatBot } = pair({ startLevel: 2, seed: 2021 });
    const random = seededRandom(1);
    const bot = seatBot(() => [ACTIONS[random(ACTIONS.length - 1)]]);
    bot.newGame();
    bot.playTo(150);
    expect(readPanel(simulation.objectives())).toEqual(tally(bot.drops, 2));
    expect([...model.seen]).toEqual(
      expect.arrayContaining(['clear 1', 'clear 2', 'clear 3', 'clear 4', 'back-to-back']),
    );

    while (model.phase !== 'over') tick();
    bot.newGame();
    bot.playTo(12);
    expect(readPanel(simulation.objectives())).toEqual(tally(bot.drops, 2));
  });

  test.each([0, 1, 2, 3])('when a new game starts %i ticks into a clear', (ticks) => {
    const { model, tick, seatBot } = pair({ seed: ticks });
    const bot = seatBot();
    bot.newGame();
    bot.playTo(1);
    for (let count = 0; count < ticks; count++) tick();
    tick('newGame');
    expect(model.seen).toContain('new game while clearing');
    bot.newGame();
    bot.playTo(5);
  });
});

test('the comparison notices a game that breaks a rule', () => {
  const cheat = (scenario) => JSON.parse(JSON.stringify(scenario).replaceAll('points * 3 / 2', 'points * 2'));
  const bot = pair({ startLevel: 2, seed: 2021 }, cheat).seatBot();
  bot.newGame();
  expect(() => bot.playTo(150)).toThrow(/tick \d+, keys \[hardDrop\]/);
});
