import type { Cell, Piece } from './layout';

/** Each piece as it spawns, in the top two rows of the square box in which it turns. */
const SHAPES: Record<Piece, [string, string]> = {
  I: ['....', 'XXXX'],
  J: ['X..', 'XXX'],
  L: ['..X', 'XXX'],
  O: ['.XX.', '.XX.'],
  S: ['.XX', 'XX.'],
  T: ['.X.', 'XXX'],
  Z: ['XX.', '.XX'],
};

export function boxSize(piece: Piece): number {
  return SHAPES[piece][0].length;
}

export function spawnCells(piece: Piece): Cell[] {
  return SHAPES[piece].flatMap((line, row) =>
    [...line].flatMap((mark, column) => (mark === 'X' ? { row, column } : [])),
  );
}
