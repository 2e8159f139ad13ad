import { COLOURS } from '@/lib/scenario/scenario';
import { ACTIONS, type Action, PIECES } from '../layout';
import { SOLDIER_KINDS } from '../looks';
import { GARBAGE_HEADROOM, parseSettings, SETTING_CHOICES, SETTING_RANGES } from '../settings';
import { skilledPlayer } from './model-player';
import type { SideBySide } from './side-by-side';

export type Random = (limit: number) => number;

/** How often each key is pressed, in the order of ACTIONS; the rest of 1,000 ticks have none. */
const MASHERS = [
  [150, 150, 150, 150, 150, 80, 50, 3],
  [170, 170, 250, 250, 130, 0, 10, 0],
  [100, 100, 30, 30, 0, 0, 5, 1],
].map((weights) => ACTIONS.flatMap((key, index) => new Array<Action>(weights[index]).fill(key)));

const SPELL_TICKS = 250;

/** Any valid settings can come up, but limits, narrow boards and goals within reach do so more often. */
export function randomSettings(random: Random, fixed: object = {}) {
  const pick = <Item>(items: readonly Item[]) => items[random(items.length)];
  const within = ({ min, max }: { min: number; max: number }) => {
    const [low, any] = [min + random(Math.ceil(Math.sqrt(max - min))), min + random(max - min + 1)];
    return pick([min, max, low, low, low, any, any, any]);
  };
  const each = <Value>(table: Record<string, Value>, choose: (value: Value) => unknown) =>
    Object.fromEntries(Object.entries(table).map(([name, value]) => [name, choose(value)]));
  const numbers = each(SETTING_RANGES, within) as Record<string, number>;
  const colours = [...COLOURS];
  const look = () => ({
    soldier: pick(Object.keys(SOLDIER_KINDS)),
    colour: colours.splice(random(colours.length), 1)[0],
  });
  return parseSettings({
    ...numbers,
    ...each<readonly string[]>(SETTING_CHOICES, pick),
    garbageRows: Math.min(numbers.garbageRows, numbers.boardHeight - GARBAGE_HEADROOM),
    lockDelay: pick([null, 500, numbers.lockDelay, numbers.lockDelay]),
    seed: pick([null, numbers.seed]),
    scoring: pick(['guideline', 'guideline', 'original']),
    hold: random(4) > 0,
    ghost: random(4) > 0,
    sounds: random(2) > 0,
    title: pick(['Tetris', '<Score> "100%"', 'Тетрис']),
    pieces: Object.fromEntries(PIECES.map((piece) => [piece, look()])),
    ...fixed,
  });
}

/** Spells of skilled play, with the odd slip, take turns with spells of random keys, at times several at once. */
export function playAtRandom(game: SideBySide, ticks: number, random: Random) {
  const { model } = game;
  const skilledKey = skilledPlayer(model);
  let [masher, skilled] = [MASHERS[0], true];
  for (let tick = 0; tick < ticks; tick++) {
    if (tick % SPELL_TICKS === 0) [masher, skilled] = [MASHERS[random(MASHERS.length)], random(2) === 0];
    const restartOdds = { playing: 2000, clearing: 100, waiting: 4, over: 8, finished: 8 }[model.phase];
    if (random(restartOdds) === 0) game.tick(['newGame']);
    else if (skilled && model.phase === 'playing' && random(50) > 0) game.tick([skilledKey()]);
    else game.tick(Array.from({ length: random(10) === 0 ? 3 : 1 }, () => masher[random(1000)]).filter(Boolean));
  }
}
