import type { Action, UncheckedTurn } from './preset';

/** The partial reveals that must all have happened to uncover each kind of choice. */
const PARTIAL_REVEALS: Partial<Record<Action, Action[]>> = {
  pick: ['reveal-picks'],
  ban: ['reveal-bans'],
  snipe: ['reveal-snipes'],
  steal: ['reveal-picks', 'reveal-snipes'],
};

/** The index of the turn that uncovers the choice of turn `index`, or Infinity if none does. */
export function revealIndex(turns: readonly Pick<UncheckedTurn, 'action'>[], index: number): number {
  const choice = turns[index];
  const awaited = new Set(choice && PARTIAL_REVEALS[choice.action]);
  const found = turns.findIndex(
    ({ action }, later) => later > index && (action === 'reveal-all' || (awaited.delete(action) && awaited.size === 0)),
  );
  return found < 0 ? Infinity : found;
}
