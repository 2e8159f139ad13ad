/** How the piece in play moves, falls and comes to rest. */
export const fallingPiece = `
const int tetNoKick = -1;

int tetPiece = 0;
int tetTurn = 0;
int tetRow = 0;
int tetColumn = 0;
int tetFall = 0;
int tetRest = 0;
int tetResets = 0;
int tetLowestRow = 0;
// Which offset the last movement took, from 0, if it was a rotation.
int tetLastKick = tetNoKick;
bool tetPieceChanged = false;

bool tetMoveTo(int turn = 0, int row = 0, int column = 0) {
  bool fits = tetFits(tetPiece, turn, row, column);
  if (fits) {
    tetTurn = turn;
    tetRow = row;
    tetColumn = column;
    tetLastKick = tetNoKick;
    tetPieceChanged = true;
  }
  return (fits);
}

bool tetShift(int columns = 0) {
  return (tetMoveTo(tetTurn, tetRow, tetColumn + columns));
}

bool tetCanDescend() {
  return (tetFits(tetPiece, tetTurn, tetRow + 1, tetColumn));
}

void tetDescend() {
  bool airborne = tetCanDescend();
  if (airborne) {
    tetRow++;
    tetLastKick = tetNoKick;
    tetPieceChanged = true;
  }
}

int tetLandingRow() {
  int row = tetRow;
  bool fits = true;
  while (fits) {
    row++;
    fits = tetFits(tetPiece, tetTurn, row, tetColumn);
  }
  return (row - 1);
}

// Direction is 1 for clockwise and -1 for anticlockwise, which tries the opposite rotation's offsets negated.
bool tetRotate(int direction = 1) {
  int turn = (tetTurn + 4 + direction) % 4;
  int first = tetFirstKick(tetPiece, tetTurn);
  if (direction < 0) {
    first = tetFirstKick(tetPiece, turn);
  }
  for (kick = 0; < 5) {
    int row = tetRow - direction * xsArrayGetInt(tetKicksUp, first + kick);
    int column = tetColumn + direction * xsArrayGetInt(tetKicksRight, first + kick);
    bool moved = tetMoveTo(turn, row, column);
    if (moved) {
      tetLastKick = kick;
      return (true);
    }
  }
  return (false);
}

void tetPostponeLock() {
  if ((tetRest > 0) && (tetResets < tetMaxResets)) {
    tetRest = 0;
    tetResets++;
  }
}

int tetTicksPerRowAt(int level = 1) {
  int speed = level;
  if (speed > tetFastestLevel) {
    speed = tetFastestLevel;
  }
  return (xsArrayGetInt(tetSpeeds, speed));
}

void tetApplyGravity(int ticksPerRow = 1) {
  bool airborne = tetCanDescend();
  if (airborne) {
    tetFall++;
    if (tetFall >= ticksPerRow) {
      tetDescend();
      tetFall = 0;
    }
  }
}

// Returns whether the piece has rested long enough to lock.
bool tetCountRest(int ticksPerRow = 1) {
  if (tetRow > tetLowestRow) {
    tetLowestRow = tetRow;
    tetRest = 0;
    tetResets = 0;
  }
  bool airborne = tetCanDescend();
  if (airborne) {
    return (false);
  }
  tetRest++;
  if (tetLockDelay < 0) {
    return (tetRest > ticksPerRow);
  }
  return (tetRest > tetLockDelay);
}

// Returns whether there was room. The piece starts hidden, and at once comes down into view.
bool tetEnter(int piece = 0) {
  tetPiece = piece;
  bool entered = tetMoveTo(0, tetHiddenRows - 2, tetSpawnColumn);
  if (entered) {
    tetDescend();
    tetDescend();
  }
  tetFall = 0;
  tetRest = 0;
  tetResets = 0;
  tetLowestRow = tetRow;
  return (entered);
}

// What the display shows for the piece. One whose soldiers do not turn has no looks per turn.
int tetLook() {
  return (tetPiece + tetTurn * tetLooksPerTurn);
}

// Returns whether any of the piece is in view.
bool tetJoinBoard() {
  bool inView = false;
  int first = tetFirstBlock(tetPiece, tetTurn);
  for (block = 0; < 4) {
    int row = tetRow + xsArrayGetInt(tetBlockRows, first + block);
    int column = tetColumn + xsArrayGetInt(tetBlockColumns, first + block);
    tetSetCell(row, column, tetLook());
    if (row >= tetHiddenRows) {
      inView = true;
    }
  }
  return (inView);
}
`;
