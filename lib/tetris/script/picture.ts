/** What should stand on each spot. */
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
    tetCover(tetLandingRow(), tetGhost);
  }
  tetCover(tetRow, tetPiece);
}

// Box 0 is the hold box, and the previews follow.
void tetShowBox(int box = 0, int piece = 0) {
  int firstSpot = tetBoardSpots + box * tetBoxSpots;
  for (place = 0; < tetBoxSpots) {
    tetWant(firstSpot + place, tetEmpty);
  }
  if (piece != tetEmpty) {
    int first = tetFirstBlock(piece, 0);
    for (block = 0; < 4) {
      int row = xsArrayGetInt(tetBlockRows, first + block);
      int column = xsArrayGetInt(tetBlockColumns, first + block);
      tetWant(firstSpot + row * tetBoxColumns + column, piece);
    }
  }
}

void tetShowBoxes(int held = 0) {
  tetShowBox(0, held);
  for (place = 0; < tetPreviewCount) {
    tetShowBox(place + 1, xsArrayGetInt(tetPreviews, place));
  }
}

void tetKillFullRows() {
  for (row = tetHiddenRows; < tetRows) {
    bool full = tetIsFull(row);
    if (full) {
      int firstSpot = (row - tetHiddenRows) * tetColumns;
      for (column = 0; < tetColumns) {
        tetKill(firstSpot + column);
      }
    }
  }
}

void tetSetUpPicture() {
  tetCovered = xsArrayCreateInt(8, 0, "tetCovered");
}
`;
