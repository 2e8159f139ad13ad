import { CLEARS, codeOf } from '../signals';
import { constants } from './xs-text';

/** Recognises T-spins. A kind of spin plus the rows that it clears is a code of `CLEARS`. */
export const spins = `
${constants({ tetNoSpin: 0, tetMiniSpin: codeOf(CLEARS, 'miniSpin'), tetFullSpin: codeOf(CLEARS, 'spin') })}

// Corners count clockwise from the top left, so a T of turn n points between corners n and n + 1.
int tetCountCorner(int index = 0) {
  int corner = index % 4;
  int row = tetRow;
  int column = tetColumn;
  if (corner >= 2) {
    row = row + 2;
  }
  if ((corner == 1) || (corner == 2)) {
    column = column + 2;
  }
  bool free = tetIsFree(row, column);
  if (free) {
    return (0);
  }
  return (1);
}

int tetJudgeSpin() {
  if ((tetPiece != tetPieceT) || (tetLastKick == tetNoKick)) {
    return (tetNoSpin);
  }
  int front = tetCountCorner(tetTurn) + tetCountCorner(tetTurn + 1);
  int corners = front + tetCountCorner(tetTurn + 2) + tetCountCorner(tetTurn + 3);
  if (corners < 3) {
    return (tetNoSpin);
  }
  if ((front == 2) || (tetLastKick == 4)) {
    return (tetFullSpin);
  }
  return (tetMiniSpin);
}
`;
