export const TIMEOUT_RULES = ['random', 'lose-ban'] as const;

export const MIN_TURN_SECONDS = 5;
export const MAX_CLOCK_SECONDS = 3600;

export interface ClockRules {
  /** Null for no clock. */
  turnSeconds: number | null;
  /** Each captain's, for the whole draft. It runs once a turn's own time is up. */
  reserveSeconds: number;
  /** With `lose-ban`, a ban or snipe that times out is lost. A pick or steal is always drawn. */
  onTimeout: (typeof TIMEOUT_RULES)[number];
  pauseOnDisconnect: boolean;
}

/** Captains Mode's clock. */
export const DEFAULT_CLOCK: ClockRules = {
  turnSeconds: 30,
  reserveSeconds: 0,
  onTimeout: 'random',
  pauseOnDisconnect: true,
};

export function isDefaultClock(clock: ClockRules): boolean {
  return (Object.keys(DEFAULT_CLOCK) as (keyof ClockRules)[]).every((key) => clock[key] === DEFAULT_CLOCK[key]);
}
