import type { Point } from '@/lib/scenario/scenario';
import { BOARD_CENTRE, BOX, type Cell, COLUMN_STEP, ROW_STEP } from './layout';
import type { TetrisSettings } from './settings';

/** A rectangle of cells, given by its top left one. */
export type Area = Cell & { rows: number; columns: number };

export type Geometry = {
  /** The part of the board that is drawn. Row 0 is at the top and column 0 at the left. */
  board: Area;
  holdBox: Area | undefined;
  /** The next piece is in the first. */
  previewBoxes: Area[];
  cellPosition: (cell: Cell) => Point;
  /** The inverse of `cellPosition`; it does not round. */
  cellAt: (point: Point) => Cell;
};

const BOX_GAP = 3;
const PREVIEW_PITCH = 4;

/** Where the board and its boxes lie. The board is always centred on the map. */
export function geometryOf(
  settings: Pick<TetrisSettings, 'boardWidth' | 'boardHeight' | 'previews' | 'hold'>,
): Geometry {
  const { boardWidth: columns, boardHeight: rows, previews, hold } = settings;
  const centre: Cell = { row: rows / 2 - 0.75, column: columns / 2 - 0.5 };
  return {
    board: { row: 0, column: 0, rows, columns },
    holdBox: hold ? { row: 1, column: -BOX_GAP - BOX.columns, ...BOX } : undefined,
    previewBoxes: Array.from({ length: previews }, (_, place) => ({
      row: 1 + place * PREVIEW_PITCH,
      column: columns + BOX_GAP,
      ...BOX,
    })),
    cellPosition({ row, column }) {
      const across = COLUMN_STEP * (column - centre.column);
      const down = ROW_STEP * (row - centre.row);
      return { x: BOARD_CENTRE.x + across - down, y: BOARD_CENTRE.y + across + down };
    },
    cellAt({ x, y }) {
      const dx = x - BOARD_CENTRE.x;
      const dy = y - BOARD_CENTRE.y;
      return { row: centre.row + (dy - dx) / (2 * ROW_STEP), column: centre.column + (dy + dx) / (2 * COLUMN_STEP) };
    },
  };
}
