import type { Cell, Piece } from '../layout';

export const BOXES: Record<Piece, string[]> = {
  I: ['....', 'XXXX', '....', '....'],
  J: ['X..', 'XXX', '...'],
  L: ['..X', 'XXX', '...'],
  O: ['.XX.', '.XX.', '....', '....'],
  S: ['.XX', 'XX.', '...'],
  T: ['.X.', 'XXX', '...'],
  Z: ['XX.', '.XX', '...'],
};

/** The cells of a piece within its box, after so many clockwise quarter turns. */
export function shapeOf(piece: Piece, turns: number): Cell[] {
  const box = BOXES[piece];
  let cells = box.flatMap((line, row) => [...line].flatMap((mark, column) => (mark === 'X' ? [{ row, column }] : [])));
  if (piece === 'O') return cells;
  for (let turn = 0; turn < turns; turn++) {
    cells = cells.map(({ row, column }) => ({ row: column, column: box.length - 1 - row }));
  }
  return cells;
}

/** The Super Rotation System as it is usually tabled: x to the right and y upwards, after trying 0,0. */
const KICKS: Record<string, string> = {
  '0R': '-1,0 -1,1 0,-2 -1,-2',
  R0: '1,0 1,-1 0,2 1,2',
  R2: '1,0 1,-1 0,2 1,2',
  '2R': '-1,0 -1,1 0,-2 -1,-2',
  '2L': '1,0 1,1 0,-2 1,-2',
  L2: '-1,0 -1,-1 0,2 -1,2',
  L0: '-1,0 -1,-1 0,2 -1,2',
  '0L': '1,0 1,1 0,-2 1,-2',
};

const I_KICKS: Record<string, string> = {
  '0R': '-2,0 1,0 -2,-1 1,2',
  R0: '2,0 -1,0 2,1 -1,-2',
  R2: '-1,0 2,0 -1,2 2,-1',
  '2R': '1,0 -2,0 1,-2 -2,1',
  '2L': '2,0 -1,0 2,1 -1,-2',
  L2: '-2,0 1,0 -2,-1 1,2',
  L0: '1,0 -2,0 1,-2 -2,1',
  '0L': '-1,0 2,0 -1,2 2,-1',
};

export function kicksOf(piece: Piece, from: number, to: number): Cell[] {
  const kicks = (piece === 'I' ? I_KICKS : KICKS)['0R2L'[from] + '0R2L'[to]];
  return `0,0 ${kicks}`.split(' ').map((kick) => {
    const [x, y] = kick.split(',').map(Number);
    return { row: -y, column: x };
  });
}

export function* dealPieces(seed: number): Generator<Piece, never> {
  let [a, b, c] = [1 + (seed % 30268), 1 + (seed % 30306), 1 + (seed % 30322)];
  const draw = () => {
    [a, b, c] = [(171 * a) % 30269, (172 * b) % 30307, (170 * c) % 30323];
    return a + b + c;
  };
  for (let wasted = 0; wasted < 10; wasted++) draw();
  for (;;) {
    const bag = [...'IJLOSTZ'] as Piece[];
    for (let i = 6; i >= 1; i--) {
      const j = draw() % (i + 1);
      [bag[i], bag[j]] = [bag[j], bag[i]];
    }
    yield* bag;
  }
}
