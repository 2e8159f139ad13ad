/** Garbage, the clock and the goals. A goal of 0 belongs to another mode. */
export const modes = `
int tetClock = 0;
int tetTime = 0;
int tetBestTime = 0;
int tetGarbage = 0;

void tetSetClock(int ticks = 0) {
  tetClock = ticks;
  tetTime = ticks * 10 / tetTicksInTenSeconds;
  if (tetTimeLimit > 0) {
    tetTime = tetTimeLimit - tetTime;
  }
  if (tetTime < 0) {
    tetTime = 0;
  }
}

bool tetIsTimeUp() {
  return ((tetTimeLimit > 0) && (tetTime == 0));
}

// No hole is above another, so each row has to be dug out.
void tetLayGarbage() {
  int hole = tetDraw() % tetColumns;
  for (laid = 0; < tetGarbageRows) {
    for (column = 0; < tetColumns) {
      if (column != hole) {
        tetSetCell(tetRows - 1 - laid, column, tetContentGarbage);
      }
    }
    int step = 1 + tetDraw() % (tetColumns - 1);
    hole = (hole + step) % tetColumns;
  }
  tetGarbage = tetGarbageRows;
}

// A row of garbage has one hole, so one of its first two cells is garbage.
void tetCountGarbage() {
  tetGarbage = 0;
  for (row = 0; < tetRows) {
    int first = tetCellAt(row, 0);
    int second = tetCellAt(row, 1);
    if ((first == tetContentGarbage) || (second == tetContentGarbage)) {
      bool full = tetIsFull(row);
      if (full == false) {
        tetGarbage++;
      }
    }
  }
}

bool tetIsGoalMet() {
  if (tetGoalLines > 0) {
    return (tetLines >= tetGoalLines);
  }
  return ((tetGarbageRows > 0) && (tetGarbage == 0));
}

void tetRecordTime() {
  int seconds = tetTime;
  if (seconds == 0) {
    seconds = 1;
  }
  if ((tetBestTime == 0) || (seconds < tetBestTime)) {
    tetBestTime = seconds;
  }
}
`;
