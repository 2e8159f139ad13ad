import type { TetrisSettings } from './settings';

type GameSpeed = TetrisSettings['gameSpeed'];

/** A tick is one game second, so this is the game's own figure for each speed. */
export const TICKS_PER_SECOND: Record<GameSpeed, number> = { x8: 8, fast: 2, normal: 1.7 };

/** Ticks per row at x8, by level from 1. Higher levels keep the last. */
const GRAVITY_CURVES: Record<TetrisSettings['gravity'], number[]> = {
  standard: [8, 7, 6, 5, 5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1],
  original: [17, 9, 9, 8, 8, 7, 6, 5, 4, 3, 2],
};

export function ticksInTenSeconds(gameSpeed: GameSpeed): number {
  return Math.round(10 * TICKS_PER_SECOND[gameSpeed]);
}

export function ticksOf(milliseconds: number, gameSpeed: GameSpeed): number {
  return Math.ceil((milliseconds * ticksInTenSeconds(gameSpeed)) / 10_000);
}

/** A slower game also reads fewer keys, so keeping the pace in real time would leave too few of them for a row. */
export function ticksPerRow({ gravity, gameSpeed }: TetrisSettings): number[] {
  return GRAVITY_CURVES[gravity].map((ticks) => (gameSpeed === 'x8' ? ticks : Math.ceil(ticks / 2) + 1));
}

/** At x8, this is long enough to see the soldiers die. */
export function clearDelay(gameSpeed: GameSpeed): number {
  return gameSpeed === 'x8' ? 4 : 2;
}
