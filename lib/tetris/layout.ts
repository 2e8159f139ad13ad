import type { Point } from '@/lib/scenario/scenario';

export const MAP_SIZE = 80;

export type Cell = { row: number; column: number };

/** Also the order of a bag before it is shuffled. */
export const PIECES = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;
export type Piece = (typeof PIECES)[number];

export const HUMAN = 1;

/** The size of the hold box and of each preview. */
export const BOX = { rows: 2, columns: 4 } as const;

export const BOARD_CENTRE: Point = { x: MAP_SIZE / 2 + 0.5, y: MAP_SIZE / 2 + 0.5 };

/** How far x and y change from one cell to the next. The grid is turned 45 degrees to stand upright on screen. */
export const COLUMN_STEP = 0.9 * Math.SQRT1_2;
export const ROW_STEP = 1.2 * Math.SQRT1_2;

/** When several keys are down in one tick, the earliest here wins. */
export const ACTIONS = [
  'left',
  'right',
  'clockwise',
  'anticlockwise',
  'softDrop',
  'hardDrop',
  'hold',
  'newGame',
] as const;
export type Action = (typeof ACTIONS)[number];

/** A key is the game's "select all" hotkey for a building. `size` is the building's side in tiles. */
export const KEY_BUILDINGS: Record<Action, { name: string; type: number; size: number }> = {
  left: { name: 'Archery Range', type: 87, size: 3 },
  right: { name: 'Blacksmith', type: 103, size: 3 },
  clockwise: { name: 'Stable', type: 101, size: 3 },
  anticlockwise: { name: 'Krepost', type: 1251, size: 3 },
  softDrop: { name: 'Monastery', type: 104, size: 3 },
  hardDrop: { name: 'Castle', type: 82, size: 4 },
  hold: { name: 'Siege Workshop', type: 49, size: 4 },
  newGame: { name: 'University', type: 209, size: 4 },
};
