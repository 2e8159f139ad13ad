import type { DraftView } from './view';

/** A pause or a long think would otherwise look like a replay that has hung. */
export const LONGEST_GAP_MS = 6000;

/** How long a replay that shows `count` events waits before the next. */
export function gapAfter({ events }: Pick<DraftView, 'events'>, count: number): number {
  return Math.min(LONGEST_GAP_MS, (events[count]?.offset ?? 0) - (events[count - 1]?.offset ?? 0));
}
