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

function turnBox(piece: Piece, turns: number): Cell[] {
  const box = BOXES[piece];
  let cells = box.flatMap((line, row) => [...line].flatMap((mark, column) => (mark === 'X' ? [{ row, column }] : [])));
  if (piece === 'O') return cells;
  for (let turn = 0; turn < turns; turn++) {
    cells = cells.map(({ row, column }) => ({ row: column, column: box.length - 1 - row }));
  }
  return cells;
}

const SHAPES = Object.fromEntries(
  (Object.keys(BOXES) as Piece[]).map((piece) => [piece, [0, 1, 2, 3].map((turns) => turnBox(piece, turns))]),
);

/** The cells of a piece within its box, after so many clockwise quarter turns. */
export const shapeOf = (piece: Piece, turns: number) => SHAPES[piece][turns];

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

function readKicks(table: Record<string, string>): Cell[][][] {
  const read = (kick: string) => {
    const [x, y] = kick.split(',').map(Number);
    return { row: -y, column: x };
  };
  return [...'0R2L'].map((from) => [...'0R2L'].map((to) => ['0,0', ...(table[from + to]?.split(' ') ?? [])].map(read)));
}

const [OFFSETS, I_OFFSETS] = [KICKS, I_KICKS].map(readKicks);

export const kicksOf = (piece: Piece, from: number, to: number) => (piece === 'I' ? I_OFFSETS : OFFSETS)[from][to];

function generator(seed: number) {
  let [a, b, c] = [1 + (seed % 30268), 1 + (seed % 30306), 1 + (seed % 30322)];
  const draw = () => {
    [a, b, c] = [(171 * a) % 30269, (172 * b) % 30307, (170 * c) % 30323];
    return a + b + c;
  };
  for (let wasted = 0; wasted < 10; wasted++) draw();
  return draw;
}

export function* dealPieces(seed: number): Generator<Piece, never> {
  const draw = generator(seed);
  for (;;) {
    const bag = [...'IJLOSTZ'] as Piece[];
    for (let i = 6; i >= 1; i--) {
      const j = draw() % (i + 1);
      [bag[i], bag[j]] = [bag[j], bag[i]];
    }
    yield* bag;
  }
}

/** The column of the hole in each row of garbage, from the bottom up. */
export function garbageHoles(seed: number, rows: number, width: number) {
  const draw = generator(seed);
  const holes = [draw() % width];
  while (holes.length < rows) holes.push((holes.at(-1)! + 1 + (draw() % (width - 1))) % width);
  return holes;
}
