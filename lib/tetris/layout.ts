import type { Colour, Point } from '@/lib/scenario/scenario';

export const MAP_SIZE = 80;

/** The part of the board that is drawn. Row 0 is at the top and column 0 at the left. */
export const BOARD = { rows: 20, columns: 10 } as const;

export type Cell = { row: number; column: number };

/** Also the order of a bag before it is shuffled. */
export const PIECES = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;
export type Piece = (typeof PIECES)[number];

export const HUMAN = 1;

/** `type` is the unit's id in the game data, and `owner` the player whose colour it wears. */
export type Soldier = { name: string; type: number; owner: number; colour: Colour; civilisation: string };

export const SOLDIERS: Record<Piece, Soldier> = {
  I: { name: 'Elite Teutonic Knight', type: 554, owner: 5, colour: 'cyan', civilisation: 'TEUTONIC-CIV' },
  J: { name: 'Elite Woad Raider', type: 534, owner: 7, colour: 'blue', civilisation: 'CELTIC-CIV' },
  L: { name: 'Elite Huskarl', type: 555, owner: 8, colour: 'orange', civilisation: 'GOTHIC-CIV' },
  O: { name: 'Elite Jaguar Warrior', type: 726, owner: 4, colour: 'yellow', civilisation: 'AZTEC-CIV' },
  S: { name: 'Elite Eagle Warrior', type: 752, owner: 3, colour: 'green', civilisation: 'MAYAN-CIV' },
  T: { name: 'Elite Samurai', type: 560, owner: 6, colour: 'purple', civilisation: 'JAPANESE-CIV' },
  Z: { name: 'Elite Berserk', type: 694, owner: 2, colour: 'red', civilisation: 'VIKING-CIV' },
};

export const GHOST: Soldier = {
  name: 'Militia',
  type: 74,
  owner: HUMAN,
  colour: 'grey',
  civilisation: 'BYZANTINE-CIV',
};

/** The boxes beside the board, each given by its top left cell. The next piece is in the first preview. */
export const BOX = { rows: 2, columns: 4 } as const;
export const HOLD_BOX: Cell = { row: 1, column: -7 };
export const PREVIEW_BOXES: readonly Cell[] = [1, 5, 9].map((row) => ({ row, column: 13 }));

export const BOARD_CENTRE: Point = { x: MAP_SIZE / 2 + 0.5, y: MAP_SIZE / 2 + 0.5 };
const CENTRE_CELL: Cell = { row: 9.25, column: 4.5 };

/** How far x and y change from one cell to the next. The grid is turned 45 degrees to stand upright on screen. */
export const COLUMN_STEP = 0.9 * Math.SQRT1_2;
export const ROW_STEP = 1.2 * Math.SQRT1_2;

export function cellPosition({ row, column }: Cell): Point {
  const across = COLUMN_STEP * (column - CENTRE_CELL.column);
  const down = ROW_STEP * (row - CENTRE_CELL.row);
  return { x: BOARD_CENTRE.x + across - down, y: BOARD_CENTRE.y + across + down };
}

/** The inverse of `cellPosition`; it does not round. */
export function cellAt({ x, y }: Point): Cell {
  const dx = x - BOARD_CENTRE.x;
  const dy = y - BOARD_CENTRE.y;
  return {
    row: CENTRE_CELL.row + (dy - dx) / (2 * ROW_STEP),
    column: CENTRE_CELL.column + (dy + dx) / (2 * COLUMN_STEP),
  };
}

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
