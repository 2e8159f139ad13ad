import { categoriesIn } from './edit-options';
import { allOptions, DEFAULT_CATEGORY, isChoiceAction, type Preset, type Turn } from './preset';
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

/** Moves a turn one place without breaking up a pair: inside its pair if it can, and otherwise together with it. */
export function moveTurn<T extends Turn>(turns: T[], index: number, step: -1 | 1): T[] {
  const runs = turnRuns(turns);
  const at = runs.findIndex((run) => run.includes(index));
  const [run, neighbour] = [runs[at], runs[at + step]];
  if (run?.includes(index + step)) {
    const pair = turnsAt(turns, run.toReversed()).map((turn, place) => ({ ...turn, parallel: place === 0 }));
    return turns.toSpliced(Math.min(...run), 2, ...pair);
  }
  return run && neighbour
    ? turnsAt(
        turns,
        runs
          .with(at, neighbour)
          .with(at + step, run)
          .flat(),
      )
    : turns;
}

/** Repeats a turn, or the pair that it is part of. */
export function duplicateTurn<T extends Turn>(turns: T[], index: number): T[] {
  const run = turnRuns(turns).find((indexes) => indexes.includes(index)) ?? [];
  const copies = turnsAt(turns, run).map((turn) => ({ ...turn, id: undefined }));
  return turns.toSpliced(Math.max(...run) + 1, 0, ...copies);
}

/** What is left of a pair becomes a single turn. */
export function removeTurn<T extends Turn>(turns: T[], index: number): T[] {
  return turns.map((turn, at) => (at === index - 1 ? { ...turn, parallel: false } : turn)).toSpliced(index, 1);
}

function turnsAt<T>(turns: T[], indexes: number[]): T[] {
  return indexes.flatMap((index) => turns[index] ?? []);
}
