import type { Action, Cell, Piece } from '../layout';
import { kicksOf, shapeOf } from './model-pieces';

export const HIDDEN_ROWS = 4;

/** `kick` is the offset that the last movement used, from 0, if that was a rotation. */
export type Falling = Cell & { piece: Piece; turns: number; kick: number | undefined };
export type Spin = 'none' | 'mini' | 'full';

/** What a cell holds, and the turn by which its soldier faces. */
export type Block = { mark: string; turns: number };
export type Row = (Block | undefined)[];

/** A T's corners, clockwise from the top left. At turn n it points between corner n and the next. */
const CORNERS = [
  [0, 0],
  [0, 2],
  [2, 2],
  [2, 0],
];

export const isFull = (row: Row) => !row.includes(undefined);

export function cellsOf({ piece, turns, row, column }: Falling): Cell[] {
  return shapeOf(piece, turns).map((cell) => ({ row: row + cell.row, column: column + cell.column }));
}

/** The settled cells, and how a piece can move among them. */
export class Board {
  /** The hidden rows come first. */
  rows: Row[];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.rows = this.emptyRows(HIDDEN_ROWS + height);
  }

  fits({ piece, turns, row, column }: Falling) {
    for (const cell of shapeOf(piece, turns)) if (this.isTaken(row + cell.row, column + cell.column)) return false;
    return true;
  }

  /** Where a key takes the piece, if it moves it. */
  moved(from: Falling, key: Action | undefined): Falling | undefined {
    if (key === 'left') return this.tried(from, 0, -1);
    if (key === 'right') return this.tried(from, 0, 1);
    if (key === 'softDrop') return this.tried(from, 1, 0);
    if (key !== 'clockwise' && key !== 'anticlockwise') return undefined;
    const turns = (from.turns + (key === 'clockwise' ? 1 : 3)) % 4;
    const kicks = kicksOf(from.piece, from.turns, turns);
    for (let kick = 0; kick < kicks.length; kick++) {
      const to = this.tried(from, kicks[kick].row, kicks[kick].column, turns, kick);
      if (to) return to;
    }
    return undefined;
  }

  below(from: Falling) {
    return this.tried(from, 1, 0);
  }

  landing(from: Falling): Falling {
    const below = this.below(from);
    return below ? this.landing(below) : from;
  }

  spinOf({ piece, turns, row, column, kick }: Falling): Spin {
    if (piece !== 'T' || kick === undefined) return 'none';
    const taken = CORNERS.map(([down, across]) => this.isTaken(row + down, column + across));
    if (taken.filter(Boolean).length < 3) return 'none';
    return (taken[turns] && taken[(turns + 1) % 4]) || kick === 4 ? 'full' : 'mini';
  }

  /** The rows as they would be with the piece in them. Rows that it does not touch are shared. */
  with(falling: Falling, block: Block = { mark: falling.piece, turns: falling.turns }, from = this.rows) {
    const rows = [...from];
    for (const { row, column } of cellsOf(falling))
      rows[row + HIDDEN_ROWS] = rows[row + HIDDEN_ROWS].with(column, block);
    return rows;
  }

  /** Fills the bottom rows from pictures of them, in which a full stop is an empty cell. */
  lay(pictures: string[]) {
    const rows = pictures.map((marks) => [...marks].map((mark) => (mark === '.' ? undefined : { mark, turns: 0 })));
    this.rows.splice(this.rows.length - rows.length, rows.length, ...rows);
  }

  collapse() {
    const rest = this.rows.filter((row) => !isFull(row));
    this.rows = [...this.emptyRows(this.rows.length - rest.length), ...rest];
  }

  emptyRows(count: number): Row[] {
    return Array.from({ length: count }, () => new Array(this.width).fill(undefined));
  }

  private isTaken(row: number, column: number) {
    const outside = row < -HIDDEN_ROWS || row >= this.height || column < 0 || column >= this.width;
    return outside || this.rows[row + HIDDEN_ROWS][column] !== undefined;
  }

  private tried(from: Falling, down: number, across: number, turns = from.turns, kick?: number) {
    const to = { piece: from.piece, turns, row: from.row + down, column: from.column + across, kick };
    return this.fits(to) ? to : undefined;
  }
}
