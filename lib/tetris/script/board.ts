import { CONTENTS } from '../looks';
import { codeOf } from '../signals';
import { constants } from './xs-text';

/** The locked cells, row by row. In the script, row 0 is the topmost hidden row. */
export const board = `
${constants({
  tetEmpty: 0,
  tetContentGhost: codeOf(CONTENTS, 'ghost'),
  tetContentGarbage: codeOf(CONTENTS, 'garbage'),
})}

int tetBoard = -1;

int tetCellAt(int row = 0, int column = 0) {
  return (xsArrayGetInt(tetBoard, row * tetColumns + column));
}

void tetSetCell(int row = 0, int column = 0, int content = 0) {
  xsArraySetInt(tetBoard, row * tetColumns + column, content);
}

bool tetIsFree(int row = 0, int column = 0) {
  if ((row < 0) || (row >= tetRows)) {
    return (false);
  }
  if ((column < 0) || (column >= tetColumns)) {
    return (false);
  }
  int content = xsArrayGetInt(tetBoard, row * tetColumns + column);
  return (content == tetEmpty);
}

bool tetFits(int piece = 0, int turn = 0, int boxRow = 0, int boxColumn = 0) {
  int first = tetFirstBlock(piece, turn);
  for (block = 0; < 4) {
    int row = boxRow + xsArrayGetInt(tetBlockRows, first + block);
    int column = boxColumn + xsArrayGetInt(tetBlockColumns, first + block);
    bool free = tetIsFree(row, column);
    if (free == false) {
      return (false);
    }
  }
  return (true);
}

bool tetIsFull(int row = 0) {
  for (column = 0; < tetColumns) {
    int content = tetCellAt(row, column);
    if (content == tetEmpty) {
      return (false);
    }
  }
  return (true);
}

int tetCountFullRows() {
  int fullRows = 0;
  for (row = 0; < tetRows) {
    bool full = tetIsFull(row);
    if (full) {
      fullRows++;
    }
  }
  return (fullRows);
}

bool tetHasOnlyFullRows() {
  int strays = 0 - tetCountFullRows() * tetColumns;
  for (cell = 0; < tetCellCount) {
    int content = xsArrayGetInt(tetBoard, cell);
    if (content != tetEmpty) {
      strays++;
    }
  }
  return (strays == 0);
}

void tetRemoveRow(int removed = 0) {
  int cell = (removed + 1) * tetColumns;
  while (cell > 0) {
    cell--;
    int above = tetEmpty;
    if (cell >= tetColumns) {
      above = xsArrayGetInt(tetBoard, cell - tetColumns);
    }
    xsArraySetInt(tetBoard, cell, above);
  }
}

void tetRemoveFullRows() {
  for (row = 0; < tetRows) {
    bool full = tetIsFull(row);
    if (full) {
      tetRemoveRow(row);
    }
  }
}

void tetEmptyBoard() {
  for (cell = 0; < tetCellCount) {
    xsArraySetInt(tetBoard, cell, tetEmpty);
  }
}

void tetSetUpBoard() {
  tetBoard = xsArrayCreateInt(tetCellCount, tetEmpty, "tetBoard");
}
`;
