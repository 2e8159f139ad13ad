import type { ChoiceAction, Side } from '@/lib/preset/preset';
import { isRandom, SKIPPED } from '@/lib/preset/reserved-ids';
import { accept, refuse, type Decision } from './decision';
import type { Draft } from './draft';
import { judge, legalOptions } from './legality';
import type { Entry, Method } from './log';
import { chooserOf } from './secrets';
import { isFinished, openTurnOf, type IndexedTurn } from './turn-order';
import { viewFor } from './view';

/** A choice names its turn, so that a double click or a late one cannot spend the next turn. */
export interface Choice {
  turn: number;
  /** An option's id, or `RANDOM`. */
  option: string;
  /** If given, the choice is refused unless its turn is of this kind. */
  action?: ChoiceAction;
}

/** What the rules need from outside. */
export interface Moment {
  now: number;
  /** Returns one of `legal`, which is never empty. */
  draw: (turn: number, legal: string[]) => string;
}

export function choose(draft: Draft, side: Side, choice: Choice, moment: Moment): Decision {
  if (isFinished(draft)) return refuse('finished');
  if (!draft.clock.running) return refuse('not-ready');
  const turn = openTurnOf(draft, side);
  if (turn?.index !== choice.turn) return refuse('not-your-turn');
  if (choice.action && choice.action !== turn.action) return refuse('wrong-action');
  if (isRandom(choice.option)) return accept(drawFor(draft, turn, 'random', moment));

  // Judged by what this side can see, or a refusal would betray a hidden choice.
  const obstacle = judge(viewFor(draft, side), turn)(choice.option);
  if (obstacle) return refuse(obstacle);
  return accept({ type: 'chose', at: moment.now, turn: turn.index, option: choice.option, method: 'captain' });
}

export function drawFor(draft: Draft, turn: IndexedTurn, method: Method, { now, draw }: Moment): Entry {
  const legal = legalOptions(viewFor(draft, chooserOf(turn)), turn);
  const option = legal.length > 0 ? draw(turn.index, legal) : SKIPPED;
  return { type: 'chose', at: now, turn: turn.index, option, method };
}
