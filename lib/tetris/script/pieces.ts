import { PIECES } from '../layout';
import { boxSize, spawnCells } from '../shapes';
import { codeOf } from '../signals';
import { calls, codes } from './xs-text';

const definitions = PIECES.flatMap((piece) =>
  spawnCells(piece).map(({ row, column }, block) => [codeOf(PIECES, piece), boxSize(piece), block, row, column]),
);

/** The cells of each piece in each of its four turns, and the offsets that a rotation tries. */
export const pieces = `
${codes('tetPiece', PIECES)}

int tetBlockRows = -1;
int tetBlockColumns = -1;
int tetKicksRight = -1;
int tetKicksUp = -1;

// Where the four blocks of a piece start in the two block arrays.
int tetFirstBlock(int piece = 0, int turn = 0) {
  return (piece * 16 + turn * 4);
}

// Where the five offsets of a clockwise rotation from this turn start in the two kick arrays.
int tetFirstKick(int piece = 0, int turn = 0) {
  int first = turn * 5;
  if (piece == tetPieceI) {
    first = first + 20;
  }
  return (first);
}

void tetDefineBlock(int piece = 0, int boxSize = 0, int block = 0, int spawnRow = 0, int spawnColumn = 0) {
  int row = spawnRow;
  int column = spawnColumn;
  for (turn = 0; < 4) {
    int index = tetFirstBlock(piece, turn) + block;
    xsArraySetInt(tetBlockRows, index, row);
    xsArraySetInt(tetBlockColumns, index, column);
    if (piece != tetPieceO) {
      int turnedColumn = boxSize - 1 - row;
      row = column;
      column = turnedColumn;
    }
  }
}

void tetDefineKick(int index = 0, int right = 0, int up = 0) {
  xsArraySetInt(tetKicksRight, index, right);
  xsArraySetInt(tetKicksUp, index, up);
}

// The first offset of every rotation is (0, 0).
void tetDefineKicks(int piece = 0, int turn = 0,
    int x1 = 0, int y1 = 0, int x2 = 0, int y2 = 0, int x3 = 0, int y3 = 0, int x4 = 0, int y4 = 0) {
  int first = tetFirstKick(piece, turn);
  tetDefineKick(first + 1, x1, y1);
  tetDefineKick(first + 2, x2, y2);
  tetDefineKick(first + 3, x3, y3);
  tetDefineKick(first + 4, x4, y4);
}

void tetSetUpPieces() {
  tetBlockRows = xsArrayCreateInt(${(PIECES.length + 1) * 16}, 0, "tetBlockRows");
  tetBlockColumns = xsArrayCreateInt(${(PIECES.length + 1) * 16}, 0, "tetBlockColumns");
  ${calls('tetDefineBlock', definitions)}

  tetKicksRight = xsArrayCreateInt(40, 0, "tetKicksRight");
  tetKicksUp = xsArrayCreateInt(40, 0, "tetKicksUp");
  // Every piece but the I shares the offsets of the T.
  tetDefineKicks(tetPieceT, 0,  -1, 0,  -1,  1,   0, -2,  -1, -2);
  tetDefineKicks(tetPieceT, 1,   1, 0,   1, -1,   0,  2,   1,  2);
  tetDefineKicks(tetPieceT, 2,   1, 0,   1,  1,   0, -2,   1, -2);
  tetDefineKicks(tetPieceT, 3,  -1, 0,  -1, -1,   0,  2,  -1,  2);
  tetDefineKicks(tetPieceI, 0,  -2, 0,   1,  0,  -2, -1,   1,  2);
  tetDefineKicks(tetPieceI, 1,  -1, 0,   2,  0,  -1,  2,   2, -1);
  tetDefineKicks(tetPieceI, 2,   2, 0,  -1,  0,   2,  1,  -1, -2);
  tetDefineKicks(tetPieceI, 3,   1, 0,  -2,  0,   1, -2,  -2,  1);
}
`;
