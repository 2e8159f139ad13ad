import type { Preset, Side, Turn } from '@/lib/preset/preset';

/** As much of a draft or a view as the order of turns depends on. */
export interface Progress {
  preset: Preset;
  events: readonly { turn: number }[];
}

export type IndexedTurn = Turn & { index: number };

/** The rules ask for a turn dozens of times for each choice. */
const indexed = new WeakMap<Preset['turns'], IndexedTurn[]>();

export function turnAt({ turns }: Preset, index: number): Readonly<IndexedTurn> {
  let all = indexed.get(turns);
  if (!all) indexed.set(turns, (all = turns.map((turn, index) => ({ ...turn, index }))));
  const turn = all[index];
  if (!turn) throw new RangeError(`The preset has no turn ${index}.`);
  return turn;
}

export function isFinished({ preset, events }: Progress): boolean {
  return events.length === preset.turns.length;
}

/** Whether one turn of a parallel pair has been taken and the other has not. */
export function isMidPair({ preset, events }: Progress): boolean {
  return preset.turns[events.length - 1]?.parallel === true;
}

/** The turns that are next, in list order: one, both of a parallel pair, or none at the end. */
export function openTurns(progress: Progress): IndexedTurn[] {
  const { preset, events } = progress;
  const next = events.length;
  if (isFinished(progress)) return [];
  if (isMidPair(progress)) return [turnAt(preset, events.at(-1)?.turn === next ? next - 1 : next)];
  const turn = turnAt(preset, next);
  return turn.parallel ? [turn, turnAt(preset, next + 1)] : [turn];
}

/** The two turns of a pair never share an executor, so a side has at most one. */
export function openTurnOf(progress: Progress, side: Side): IndexedTurn | undefined {
  return openTurns(progress).find((turn) => turn.executor === side);
}
