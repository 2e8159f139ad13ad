import type { Side } from '@/lib/preset/preset';
import { GRACE_MS, timeLeft } from './clock';
import { openTurnOf, openTurns } from './turn-order';
import type { DraftView } from './view';

export interface ClockFace {
  seconds: number;
  /** What a full dial stands for. */
  of: number;
  inReserve: boolean;
}

/** What the room's clock shows, or null if no captain is on the clock. */
export function clockFace(view: DraftView, now: number): ClockFace | null {
  const { turnSeconds, reserveSeconds } = view.clockRules;
  const left = timeLeft(view.clock, now);
  const choosers = openTurns(view).flatMap(({ executor }) => (executor === 'none' ? [] : [executor]));
  if (left === null || turnSeconds === null || choosers.length === 0) return null;

  const own = choosers.filter((side) => side === view.viewer);
  const reserve = Math.max(...(own.length > 0 ? own : choosers).map((side) => reserveLeft(view, side, now)));
  if (left < 0 && reserve > 0) return { seconds: reserve, of: reserveSeconds, inReserve: true };

  const seconds = Math.max(0, Math.ceil((left - GRACE_MS) / 1000));
  // The opening grace is not shown, but time that a referee added is.
  return {
    seconds: seconds > turnSeconds + 2 ? seconds : Math.min(seconds, turnSeconds),
    of: turnSeconds,
    inReserve: false,
  };
}

/** In whole seconds, rounded up. */
export function reserveLeft(view: DraftView, side: Side, now: number): number {
  const overMs = openTurnOf(view, side) ? Math.max(0, -(timeLeft(view.clock, now) ?? 0)) : 0;
  return Math.max(0, Math.ceil((view.reserveMs[side] - overMs) / 1000));
}

/** "45" under a hundred seconds, and "2:05" from there on. */
export function clockDigits(seconds: number): string {
  return seconds < 100 ? `${seconds}` : `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}
