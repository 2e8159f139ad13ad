import { isChoiceAction, type UncheckedTurn } from './preset';
import { problem, type Problem } from './problem';
import { revealIndex } from './reveals';

export function* checkTurns(turns: UncheckedTurn[]): Generator<Problem> {
  if (turns.length === 0) yield problem('noTurns');
  let bansHiddenUntil = 0;
  for (const [turn, current] of turns.entries()) {
    yield* checkParties(current, turn);
    yield* checkPair(current, turn, turns);
    if (current.action === 'pick' && turn < bansHiddenUntil) yield problem('pickDuringHiddenBan', { turn });
    if (current.hidden && isChoiceAction(current.action)) {
      const revealed = revealIndex(turns, turn);
      if (revealed === Infinity) yield problem('neverRevealed', { turn });
      if (current.action === 'ban') bansHiddenUntil = revealed;
    }
  }
}

function* checkParties({ owner, executor, action, hidden }: UncheckedTurn, turn: number): Generator<Problem> {
  if (owner === 'spectator' || executor === 'spectator') yield problem('spectatorTurn', { turn });
  if (owner === 'none' && (action === 'snipe' || action === 'steal')) yield problem('nobodyTakes', { turn });
  if (owner === 'none' && hidden) yield problem('hiddenForNobody', { turn });
  if (owner !== 'none' && action.startsWith('reveal')) yield problem('captainReveals', { turn });
  else if (executor !== 'none' && !isChoiceAction(action)) yield problem('captainRunsControl', { turn });
}

function* checkPair(current: UncheckedTurn, turn: number, turns: UncheckedTurn[]): Generator<Problem> {
  const closesPair = turns[turn - 1]?.parallel;
  const next = turns[turn + 1];
  if (closesPair && current.parallel) yield problem('overlappingPairs', { turn });
  if (current.owner === 'none') {
    if (current.parallel) yield problem('nobodyOpensPair', { turn });
    if (closesPair) yield problem('nobodyClosesPair', { turn });
  } else if ((closesPair || current.parallel) && (current.action === 'pause' || current.action === 'reset-limits')) {
    yield problem('controlInPair', { turn });
  }
  if (current.parallel && !next) yield problem('lastTurnParallel', { turn });
  if (current.parallel && next?.executor === current.executor) yield problem('pairWithOneExecutor', { turn });
}
