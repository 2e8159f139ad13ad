import type { ChoiceAction, Side } from '@/lib/preset/preset';
import { isRandom, SKIPPED } from '@/lib/preset/reserved-ids';
import { accept, refuse, type Decision } from './decision';
import { isOver, type Draft } from './draft';
import { judge, legalOptions } from './legality';
import type { Entry, Method } from './log';
import type { Draw } from './lots';
import { chooserOf, type Handover, type Viewer } from './secrets';
import { openTurnOf, type IndexedTurn } from './turn-order';
import { viewFor, type DraftView } from './view';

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
  draw: Draw;
}

export function choose(draft: Draft, side: Side, choice: Choice, moment: Moment): Decision {
  if (isOver(draft)) return refuse('finished');
  if (!draft.clock.running) return refuse(draft.held ? 'held' : 'not-ready');
  const turn = openTurnOf(draft, side);
  if (turn?.index !== choice.turn) return refuse('not-your-turn');
  return chooseOnView(draft, side, turn, choice, moment);
}

/** Judged by what `viewer` can see, or a refusal would betray a hidden choice. `by` names a referee who enters it. */
export function chooseOnView(
  draft: Draft,
  viewer: Viewer,
  turn: IndexedTurn,
  { option, action, by }: Choice & { by?: string },
  { now, draw }: Moment,
): Decision {
  if (action && action !== turn.action) return refuse('wrong-action');
  const view = viewFor(draft, viewer);
  const chose = (option: string, method: Method): Decision =>
    accept({ type: 'chose', at: now, turn: turn.index, by, option, method });
  if (isRandom(option)) return chose(drawOn(view, turn, draft.handovers, draw), 'random');
  const obstacle = judge(view, turn)(option);
  return obstacle ? refuse(obstacle) : chose(option, 'captain');
}

/** The choice that the server makes for a turn. */
export function drawFor(
  draft: Draft,
  turn: IndexedTurn,
  method: 'random' | 'timeout' | 'server',
  moment: Moment,
): Entry {
  const view = viewFor(draft, chooserOf(turn));
  const option =
    method === 'timeout' && isLostOnTimeout(view, turn) ? SKIPPED : drawOn(view, turn, draft.handovers, moment.draw);
  return { type: 'chose', at: moment.now, turn: turn.index, option, method };
}

export function isLostOnTimeout({ clockRules }: DraftView, { action }: IndexedTurn): boolean {
  return clockRules.onTimeout === 'lose-ban' && (action === 'ban' || action === 'snipe');
}

export function drawOn(view: DraftView, turn: IndexedTurn, handovers: readonly Handover[], draw: Draw): string {
  const legal = legalOptions(view, turn);
  const changes = turn.hidden ? handovers.filter(({ side }) => side === chooserOf(turn)).length : 0;
  return legal.length > 0 ? draw(turn.index, legal, changes) : SKIPPED;
}
