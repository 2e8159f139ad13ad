import { seededRandom } from '@/lib/simulator/random';
import { SETTING_CHOICES } from '../settings';
import { contrive, FEATS, playOpening } from './contrived-games';
import { playAtRandom, randomSettings } from './random-games';
import { SideBySide } from './side-by-side';

const feats = Object.keys(FEATS);
const modes = SETTING_CHOICES.mode;

/** Trials come in rounds: one on a contrived stack for each feat, then one from an empty board for each mode, twice. */
export const ROUND = feats.length + 2 * modes.length;

/** Plays one trial, whose number decides its settings and keys. It throws if the scenario and the model disagree. */
export function runTrial(number: number, display: string, mutate?: (script: string) => string) {
  const random = seededRandom(2 * number + Number(display === 'classic'));
  const place = number % ROUND;
  const feat = feats[place];
  const withinReach = place < feats.length + modes.length;
  const goals = { sprintLines: 1 + random(8), garbageRows: 1 + random(3), timeLimit: 10 + random(5) };
  const setup = feat
    ? contrive(feat, random, { display })
    : { settings: randomSettings(random, { display, mode: modes[place % modes.length], ...(withinReach && goals) }) };
  const game = new SideBySide(setup, mutate);
  if (feat) playOpening(game, feat);
  // The first round is the quick sample. Later ones last longer, so that less of a long run is spent on building.
  playAtRandom(game, (feat ? 100 : 1200) * (number < ROUND ? 1 : 4), random);
  return game;
}
