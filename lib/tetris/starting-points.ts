import type { TetrisSettings } from './settings';

/** Each lists what it changes in the default settings. */
export const STARTING_POINTS = {
  marathon: {},
  sprint: { mode: 'sprint', previews: 5 },
  ultra: { mode: 'timed', previews: 5, terrain: 'night', rowClear: 'burn' },
  dig: { mode: 'dig', terrain: 'desert' },
  /** For a game without the launch option that unlocks x8. */
  relaxed: { gameSpeed: 'normal', lockDelay: 1500, boardHeight: 16, terrain: 'snow' },
  /** The rules and look of the 2021 scenario, without its bugs. */
  original: {
    gravity: 'original',
    scoring: 'original',
    lockDelay: null,
    moveLimit: 0,
    ghost: false,
    display: 'classic',
  },
} as const satisfies Record<string, Partial<TetrisSettings>>;

export type StartingPoint = keyof typeof STARTING_POINTS;
