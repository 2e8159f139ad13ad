import type { ClockRules } from '@/lib/preset/clock';
import type { Side } from '@/lib/preset/preset';

/** Captains Mode shows 30 down to 0, starting a second in, and times out a second later. */
export const GRACE_MS = 1000;

/**
 * The open turn's own time, which is null in a draft without a clock. Past it, when what is left is negative, each
 * captain who has yet to choose is spending their reserve.
 */
export type Clock = { running: true; deadline: number | null } | { running: false; leftMs: number | null };

export function turnMs({ turnSeconds }: ClockRules): number | null {
  return turnSeconds === null ? null : turnSeconds * 1000 + 2 * GRACE_MS;
}

export function fullReserves({ turnSeconds, reserveSeconds }: ClockRules): Record<Side, number> {
  const ms = turnSeconds === null ? 0 : reserveSeconds * 1000;
  return { host: ms, guest: ms };
}

export function timeLeft(clock: Clock, now: number): number | null {
  if (!clock.running) return clock.leftMs;
  return clock.deadline === null ? null : clock.deadline - now;
}

export function clockWith(leftMs: number | null, running: boolean, now: number): Clock {
  return running ? { running, deadline: leftMs === null ? null : now + leftMs } : { running, leftMs };
}

/** When a side that has an open turn runs out of time, reserve and all; null if it never will as things stand. */
export function timeoutAt(
  { clock, reserveMs }: { clock: Clock; reserveMs: Record<Side, number> },
  side: Side,
): number | null {
  return clock.running && clock.deadline !== null ? clock.deadline + reserveMs[side] : null;
}
