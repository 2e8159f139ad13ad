/** What should stand on each spot of the board, row by row, and in the boxes. The display sees to it. */
export const picture = `
// The board spots that the falling piece and its ghost cover.
int tetCovered = -1;
int tetCoveredCount = 0;

void tetShowCell(int spot = 0) {
  tetWant(spot, xsArrayGetInt(tetBoard, spot + tetHiddenRows * tetColumns));
}

void tetShowBoard() {
  for (spot = 0; < tetBoardSpots) {
    tetShowCell(spot);
  }
}

void tetUncover() {
  for (place = 0; < tetCoveredCount) {
    tetShowCell(xsArrayGetInt(tetCovered, place));
  }
  tetCoveredCount = 0;
}

void tetCover(int boxRow = 0, int content = 0) {
  int first = tetFirstBlock(tetPiece, tetTurn);
  for (block = 0; < 4) {
    int row = boxRow + xsArrayGetInt(tetBlockRows, first + block) - tetHiddenRows;
    if (row >= 0) {
      int spot = row * tetColumns + tetColumn + xsArrayGetInt(tetBlockColumns, first + block);
      tetWant(spot, content);
      xsArraySetInt(tetCovered, tetCoveredCount, spot);
      tetCoveredCount++;
    }
  }
}

void tetShowFallingPiece() {
  tetUncover();
  if (tetShowsGhost) {
    tetCover(tetLandingRow(), tetContentGhost);
  }
  tetCover(tetRow, tetLook());
}

// Box 0 is the hold box, and the previews follow.
void tetShowBoxes(int held = 0) {
  tetShowBox(0, held);
  for (place = 0; < tetPreviewCount) {
    tetShowBox(place + 1, xsArrayGetInt(tetPreviews, place));
  }
}

void tetStartRowEffects() {
  for (row = tetHiddenRows; < tetRows) {
    bool full = tetIsFull(row);
    if (full) {
      tetStartRowEffect(row - tetHiddenRows);
    }
  }
}

void tetSetUpPicture() {
  tetCovered = xsArrayCreateInt(8, 0, "tetCovered");
}
`;
