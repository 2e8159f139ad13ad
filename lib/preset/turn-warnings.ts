import { isChoiceTurn, opponent, type Preset, type Turn } from './preset';
import { warning, type Warning } from './problem';
import { revealIndex } from './reveals';

/** Finds the plain cases of a turn that does nothing. Silence does not prove that every turn has a legal option. */
export function* turnWarnings(preset: Preset): Generator<Warning> {
  const { turns } = preset;
  const noPicks = categoriesClosedTo('pick', preset);
  const noBans = new Set([...noPicks, ...categoriesClosedTo('ban', preset)]);
  const takenFrom = new Map<string, number>();

  for (const [turn, current] of turns.entries()) {
    if (!isChoiceTurn(current)) continue;
    const { action, owner, executor, exclusivity, hidden, poolId } = current;
    if (executor === 'none' && (current.parallel || turns[turn - 1]?.parallel)) yield warning('serverInPair', { turn });
    if (action === 'ban' && owner === 'none' && exclusivity === 'exclusive') yield warning('idleBan', { turn });
    if (action === 'steal' && hidden && turns[revealIndex(turns, turn)]?.action !== 'reveal-all') {
      yield warning('stealRevealedInParts', { turn });
    }

    const closed = action === 'pick' ? noPicks : action === 'ban' ? noBans : undefined;
    const categories = new Set(current.categories.filter((name) => !closed?.has(name)));
    const pool = preset.pools.find(({ id }) => id === poolId);
    const offered = pool?.options.filter(({ category }) => categories.has(category)).length ?? 0;
    if (offered === 0) {
      yield warning('nothingOffered', { turn });
    } else if (action === 'snipe' || action === 'steal') {
      if (!hasTarget(turns, current, turn)) yield warning('nothingToTake', { turn });
    } else {
      const source = JSON.stringify([poolId, [...categories].sort()]);
      const taken = takenFrom.get(source) ?? 0;
      if (taken >= offered) yield warning('optionsRunOut', { turn });
      if (exclusivity === 'global') takenFrom.set(source, taken + 1);
    }
  }
}

function categoriesClosedTo(action: 'pick' | 'ban', { limits }: Preset): Set<string> {
  return new Set(limits.filter((limit) => limit.action === action && limit.max === 0).map(({ category }) => category));
}

/** Whether the opponent can have gained anything that this turn's chooser is able to see. */
function hasTarget(turns: Turn[], taker: Turn, index: number): boolean {
  if (taker.owner === 'none') return false;
  const victim = opponent(taker.owner);
  const chooser = ({ executor, owner }: Turn): Turn['owner'] => (executor === 'none' ? owner : executor);
  const earlier = turns.slice(0, taker.parallel ? index + 2 : index);
  const revealedUpTo = earlier.findLastIndex(({ action }) => action === 'reveal-all' || action === 'reveal-picks');
  return earlier.some(
    (turn, at) =>
      turn.owner === victim &&
      (turn.action === 'pick' || turn.action === 'steal') &&
      (!turn.hidden || chooser(turn) === chooser(taker) || at < revealedUpTo),
  );
}
