import type { Move } from '@/lib/draft/replay';
import { openTurns } from '@/lib/draft/turn-order';
import type { Preset } from '../preset';
import { marginOf } from './margin';
import { modelOf } from './model';
import { startOf } from './position';
import { searchFor, type Search } from './search';
import { firstAmong, moveFor, openAfter, stuckAmong } from './walk';

/** Turns are counted from 0. */
export type Verdict =
  | { stuck: 'never' }
  | { stuck: 'yes'; turn: number; /** Every turn taken before it, in order. */ moves: Move[] }
  | { stuck: 'undecided'; /** The first that is not proved safe. */ turn: number };

/** How long the site and the command line let a check run. */
export const STUCK_CHECK_MS = 3000;

const FIRST_EFFORT = 256;

/** Whether any sequence of legal choices reaches a turn with no legal option. See docs/stuck-check.md. */
export function checkStuck(preset: Preset, shouldStop: () => boolean): Verdict {
  const model = modelOf(preset);
  const start = startOf(model.kinds, model.steps);
  const doubtful = new Map<number, Search>();
  for (const step of model.steps) {
    if (shouldStop()) return { stuck: 'undecided', turn: Math.min(step.index, ...doubtful.keys()) };
    if (marginOf(start, step) <= 0) doubtful.set(step.index, searchFor(step, model));
  }

  // In rounds, so that a turn that is hard to prove safe cannot hide a later one that is easy to empty.
  for (let effort = FIRST_EFFORT; doubtful.size > 0; effort *= 4) {
    for (const [turn, search] of doubtful) {
      if (shouldStop()) return { stuck: 'undecided', turn: Math.min(...doubtful.keys()) };
      let spent = 0;
      const outcome = search(() => ++spent > effort || shouldStop());
      if (outcome === 'safe') doubtful.delete(turn);
      else if (outcome !== 'stopped') return playOut(preset, outcome);
    }
  }
  return { stuck: 'never' };
}

/** Fills in the turns that the search left out, until the real rules find a turn empty. */
function playOut(preset: Preset, plan: Move[]): Verdict {
  const moves: Move[] = [];
  for (let followed = 0; ;) {
    const planned = plan[followed];
    if (planned && openTurns({ preset, events: moves }).some(({ index }) => index === planned.turn)) {
      moves.push(planned);
      followed++;
      continue;
    }
    const open = openAfter(preset, moves);
    const next = firstAmong(open);
    if (!next) throw new Error('The stuck check found an empty turn that the rules do not.');
    if (stuckAmong(open)) return { stuck: 'yes', turn: next.turn.index, moves };
    moves.push(moveFor(next, ([first]) => first));
  }
}
