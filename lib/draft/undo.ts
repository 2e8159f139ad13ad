import { isChoiceTurn, REVEAL_ACTIONS, type Action } from '@/lib/preset/preset';
import { SKIPPED } from '@/lib/preset/reserved-ids';
import { turnAt } from './turn-order';
import type { DraftView } from './view';

/** Something that everyone has seen or that will come out the same, so that undoing it does not wipe the slate clean. */
export type UndoHazard = 'reveal' | 'draw';

/** What an undo that leaves `keep` events would cross, as far as this view can tell. */
export function undoHazards({ preset, events }: DraftView, keep: number): UndoHazard[] {
  const hazards = events.slice(keep).flatMap((event): UndoHazard[] => {
    const turn = turnAt(preset, event.turn);
    if ((REVEAL_ACTIONS as readonly Action[]).includes(turn.action)) return ['reveal'];
    if (event.type === 'choice') return event.method !== 'captain' && event.option !== SKIPPED ? ['draw'] : [];
    return isChoiceTurn(turn) && turn.executor === 'none' ? ['draw'] : [];
  });
  return [...new Set(hazards)];
}

/** How many events stay if the last captain's turn is taken back with the server turns after it; null if there is none. */
export function keepBeforeLastChoice({ preset, events }: DraftView): number | null {
  const index = events.findLastIndex(
    (event) => turnAt(preset, event.turn).executor !== 'none' && (event.type !== 'choice' || event.method !== 'server'),
  );
  return index === -1 ? null : index;
}
