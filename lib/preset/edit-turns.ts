import { categoriesIn } from './edit-options';
import { allOptions, DEFAULT_CATEGORY, isChoiceAction, opponent, type Party, type Preset, type Turn } from './preset';
import { turnRuns } from './turn-runs';

// These work on presets in the middle of an edit, which may not pass the checks.

/** Lets a turn choose anything in a pool. A control turn lists no category that could be missing. */
export function onPool<T extends Turn>(preset: Preset, turn: T, poolId: string): T {
  const categories = isChoiceAction(turn.action)
    ? categoriesIn(preset.pools.find(({ id }) => id === poolId)?.options ?? [])
    : categoriesIn(allOptions(preset)).filter((category) => category === DEFAULT_CATEGORY);
  return { ...turn, poolId, categories };
}

/** Changes some settings, and with them those that would otherwise make no sense. */
export function changeTurn<T extends Turn>(preset: Preset, turn: T, change: Partial<Turn>): T {
  let next = { ...turn, ...change };
  if (change.owner && turn.executor === turn.owner) next.executor = change.owner;
  if (!isChoiceAction(next.action)) next = { ...next, owner: 'none', executor: 'none' };
  if (next.owner === 'none') next = { ...next, hidden: false, parallel: false };
  const sameSource = next.poolId === turn.poolId && isChoiceAction(next.action) === isChoiceAction(turn.action);
  return sameSource ? next : onPool(preset, next, next.poolId);
}

/** Moves a run, which is a single turn or a whole pair, to the place of another. Both are counted in runs. */
export function moveRun<T extends Turn>(turns: T[], from: number, to: number): T[] {
  const runs = turnRuns(turns);
  const run = runs[from];
  return run && runs[to] ? turnsAt(turns, runs.toSpliced(from, 1).toSpliced(to, 0, run).flat()) : turns;
}

export const LANES: readonly Party[] = ['host', 'none', 'guest'];

/** Moves a turn sideways, over the server's lane if it cannot stand there. The two turns of a pair change places. */
export function changeLane<T extends Turn>(preset: Preset, turns: T[], index: number, step: number): T[] {
  const turn = turns[index];
  const lane = turn && LANES[Math.max(0, Math.min(2, LANES.indexOf(turn.owner) + step))];
  if (!turn || !lane || lane === turn.owner || !isChoiceAction(turn.action)) return turns;
  const run = runAround(turns, index);
  const captainsOnly = run.length > 1 || turn.action === 'snipe' || turn.action === 'steal';
  return captainsOnly && turn.owner !== 'none'
    ? turns.map((other, at) => (run.includes(at) ? mirrored(other) : other))
    : turns.with(index, changeTurn(preset, turn, { owner: lane }));
}

/** The same turn with host and guest exchanged. */
export function mirrored<T extends Turn>(turn: T): T {
  const other = (party: Party): Party => (party === 'none' ? party : opponent(party));
  return { ...turn, owner: other(turn.owner), executor: other(turn.executor) };
}

/** Repeats a turn, or the pair that it is part of. */
export function duplicateTurn<T extends Turn>(turns: T[], index: number): T[] {
  const run = runAround(turns, index);
  const copies = turnsAt(turns, run).map((turn) => ({ ...turn, id: undefined }));
  return turns.toSpliced(Math.max(...run) + 1, 0, ...copies);
}

/** What is left of a pair becomes a single turn. */
export function removeTurn<T extends Turn>(turns: T[], index: number): T[] {
  return turns.map((turn, at) => (at === index - 1 ? { ...turn, parallel: false } : turn)).toSpliced(index, 1);
}

/** The indexes of a turn and of its partner, if it is in a pair. */
export function runAround(turns: readonly Turn[], index: number): number[] {
  return turnRuns(turns).find((indexes) => indexes.includes(index)) ?? [];
}

function turnsAt<T>(turns: T[], indexes: number[]): T[] {
  return indexes.flatMap((index) => turns[index] ?? []);
}
