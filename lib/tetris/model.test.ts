import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { ACTIONS, KEY_BUILDINGS } from './layout';
import { parseSettings, SETTING_CHOICES } from './settings';
import { Bot, tally } from './testing/bot';
import { FEATS } from './testing/contrived-games';
import { readPanel } from './testing/screen';
import { SideBySide } from './testing/side-by-side';
import { ROUND, runTrial } from './testing/trials';

/** For a long run: TETRIS_TICKS=1000000 npx vitest run lib/tetris/model.test.ts */
const LONG_RUN = process.env.TETRIS_TICKS;

const RULES = [
  ...Object.keys(FEATS),
  ...['Single', 'Double', 'combo'],
  ...[1, 2, 3, 4].flatMap((kick) => [`kick ${kick}`, `I kick ${kick}`]),
  ...['lock delay', 'out of resets', 'refused hold'],
  ...['block-out', 'lock-out', 'sprint finished', 'timed finished', 'dig finished'],
  ...['waiting', 'playing', 'clearing', 'over', 'finished'].map((phase) => `new game while ${phase}`),
];

describe.each(SETTING_CHOICES.display)('the %s display and the model agree on every tick', (display) => {
  test('across random settings and keys, which reach every rule', { timeout: LONG_RUN ? 0 : 180_000 }, async () => {
    const wanted = Number(LONG_RUN ?? 0) / SETTING_CHOICES.display.length;
    expect(wanted, 'TETRIS_TICKS must be a number').not.toBeNaN();
    const seen = {};
    let [trials, ticks] = [0, 0];
    while (trials < ROUND || ticks < wanted) {
      const { model, simulation } = runTrial(trials++, display);
      ticks += simulation.time;
      for (const [rule, count] of model.seen) seen[rule] = (seen[rule] ?? 0) + count;
      // The test runner gives up on a worker that never answers.
      await setImmediate();
    }
    if (LONG_RUN) console.log(`${display}: ${ticks} ticks under ${trials} settings reached`, seen);
    expect(RULES.filter((rule) => !seen[rule])).toEqual([]);
  });

  test('on the default board, through a long game, its end and a second game', () => {
    const settings = parseSettings({ display, startLevel: 2, seed: 2021 });
    const game = new SideBySide({ settings });
    const { simulation, model } = game;
    let keys = [];
    const bot = new Bot({
      units: () => simulation.units.values(),
      select: (id) => (keys = ACTIONS.filter((key) => KEY_BUILDINGS[key].type === simulation.units.get(id).type)),
      wait: () => game.tick(keys.splice(0)),
    });
    for (const lines of [100, 12]) {
      bot.newGame();
      bot.playTo(lines);
      expect(readPanel(simulation.objectives())).toEqual(tally(bot.drops, settings));
      while (model.phase !== 'over') game.tick([]);
    }
    expect(model.seen.get('back-to-back')).toBeGreaterThan(0);
  });
});
