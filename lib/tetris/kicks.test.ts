import { describe, expect, test } from 'vitest';
import type { Cell, Piece } from './layout';
import { play } from './testing/play';

const TURNS = '0R2L';

/** The published SRS tables, as (right, up). */
const KICKS = {
  others: {
    '0R': '0,0 -1,0 -1,1 0,-2 -1,-2',
    R0: '0,0 1,0 1,-1 0,2 1,2',
    R2: '0,0 1,0 1,-1 0,2 1,2',
    '2R': '0,0 -1,0 -1,1 0,-2 -1,-2',
    '2L': '0,0 1,0 1,1 0,-2 1,-2',
    L2: '0,0 -1,0 -1,-1 0,2 -1,2',
    L0: '0,0 -1,0 -1,-1 0,2 -1,2',
    '0L': '0,0 1,0 1,1 0,-2 1,-2',
  },
  I: {
    '0R': '0,0 -2,0 1,0 -2,-1 1,2',
    R0: '0,0 2,0 -1,0 2,1 -1,-2',
    R2: '0,0 -1,0 2,0 -1,2 2,-1',
    '2R': '0,0 1,0 -2,0 1,-2 -2,1',
    '2L': '0,0 2,0 -1,0 2,1 -1,-2',
    L2: '0,0 -2,0 1,0 -2,-1 1,2',
    L0: '0,0 1,0 -2,0 1,-2 -2,1',
    '0L': '0,0 -1,0 2,0 -1,2 2,-1',
  },
};

const SHAPES: Partial<Record<Piece, string[]>> = {
  I: ['..../XXXX', '..X/..X/..X/..X', '..../..../XXXX', '.X/.X/.X/.X'],
  J: ['X../XXX', '.XX/.X./.X.', '.../XXX/..X', '.X./.X./XX.'],
  L: ['..X/XXX', '.X./.X./.XX', '.../XXX/X..', 'XX./.X./.X.'],
  S: ['.XX/XX.', '.X./.XX/..X', '.../.XX/XX.', 'X../XX./.X.'],
  T: ['.X./XXX', '.X./.XX/.X.', '.../XXX/.X.', '.X./XX./.X.'],
  Z: ['XX./.XX', '..X/.XX/.X.', '.../XX./.XX', '.X./XX./X..'],
};

const START = { row: 8, column: 3 };

function cellsOf(piece: Piece, turn: number, box: Cell) {
  return SHAPES[piece]![turn]!.split('/').flatMap((line, row) =>
    [...line].flatMap((mark, column) => (mark === 'X' ? (box.row + row) * 10 + box.column + column : [])),
  );
}

/**
 * Every case runs in one scenario, since building one takes longer than playing it. The nth new game is given the nth
 * position: a board that is solid but for the piece and the cells in `open`.
 */
function playAll(positions: { piece: Piece; turn: number; open: number[]; clockwise: boolean }[]) {
  const arrangements = positions.map(({ piece, turn, open }, index) => {
    const holes = open.map((cell) => `xsArraySetInt(tetBoard, ${cell + 40}, tetEmpty);`).join(' ');
    const place = `tetPiece = tetPiece${piece}; tetMoveTo(${turn}, ${START.row + 4}, ${START.column});`;
    return `if (tetTicks == ${2 * index + 1}) { ${holes} ${place} }`;
  });
  const arrange = `for (cell = 80; < tetCellCount) { xsArraySetInt(tetBoard, cell, tetPieceO); }
    ${arrangements.join('\n')} tetShowBoard();`;
  const game = play({}, undefined, (script) => script.replace('tetNewGame(tetChooseSeed());', `$& ${arrange}`));
  return positions.map(({ piece, clockwise }) => {
    game.press('newGame', clockwise ? 'clockwise' : 'anticlockwise');
    return [...game.board().join('')].flatMap((mark, cell) => (mark === piece ? cell : []));
  });
}

describe.each([
  ['I', ['I']],
  ['others', ['J', 'L', 'S', 'T', 'Z']],
] as const)('SRS kicks of %s', (table, pieces) => {
  const cases = Object.entries(KICKS[table]).flatMap(([transition, text]) => {
    const [from, to] = [...transition].map((name) => TURNS.indexOf(name)) as [number, number];
    const offsets = text.split(' ');
    return offsets.map((offset, index) => {
      const positions = pieces.flatMap((piece) => {
        const targets = offsets.map((each) => {
          const [right, up] = each.split(',').map(Number) as [number, number];
          return cellsOf(piece, to, { row: START.row - up, column: START.column + right });
        });
        const target = targets[index]!;
        const fitsEarlier = (cells: number[]) =>
          targets.slice(0, index).some((earlier) => earlier.every((cell) => cells.includes(cell)));
        const needed = [...cellsOf(piece, from, START), ...target];
        // Some shapes always fit at an earlier offset, and so can never use this one.
        if (fitsEarlier(needed)) return [];
        // Later offsets are left open where possible, so that the order is tested too.
        const open = targets
          .slice(index + 1)
          .reduce((cells, later) => (fitsEarlier([...cells, ...later]) ? cells : [...cells, ...later]), needed);
        return { piece, turn: from, open: [...new Set(open)], clockwise: to === (from + 1) % 4, target };
      });
      return { name: `${transition[0]} to ${transition[1]}, offset ${index + 1} (${offset})`, positions };
    });
  });
  const all = cases.flatMap(({ positions }) => positions);
  let landed: number[][] | undefined;

  test.each(cases.map(({ name, positions }) => [name, positions] as const))('%s', (_, positions) => {
    landed ??= playAll(all);
    expect(positions.length).toBeGreaterThan(0);
    for (const position of positions) expect(landed[all.indexOf(position)], position.piece).toEqual(position.target);
  });
});
