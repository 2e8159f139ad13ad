import type { MatchSummary } from './views';

/** The most pressing first. */
export const BOARD_COLUMNS = ['disputed', 'late', 'unconfirmed', 'live', 'ready'] as const;
export type BoardColumn = (typeof BOARD_COLUMNS)[number];

export const GRACE_MINUTES = 10;

export function lateAt(startsAt: number): number {
  return startsAt + GRACE_MINUTES * 60_000;
}

/** Where staff find a match that is open. It is late if nothing has begun once its time and the grace have passed. */
export function boardColumnOf(
  { status, startsAt }: Pick<MatchSummary, 'status' | 'startsAt'>,
  now: number,
): BoardColumn | null {
  switch (status) {
    case 'disputed':
      return 'disputed';
    case 'reported':
      return 'unconfirmed';
    case 'drafting':
    case 'playing':
      return 'live';
    case 'ready':
      return startsAt !== null && now > lateAt(startsAt) ? 'late' : 'ready';
    default:
      return null;
  }
}
