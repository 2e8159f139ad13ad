import { PIECES } from '../layout';
import { BOX_VARIABLES, ENTRY_POINTS } from '../signals';
import { constants } from './xs-text';

/**
 * Tells the triggers what to draw, with no function newer than 2021. `Spot` is the first changed spot, counted from 1.
 * Its trigger takes it, which sets `Content` and `Facing` and moves `Spot` on. `ClearedRow` works alike.
 */
export const classicDisplay = `
${constants({ tetLooksPerTurn: 16, tetBoxCount: BOX_VARIABLES.length, tetEmptyBox: PIECES.length + 1 })}

int tetWanted = -1;
int tetShown = -1;
int tetBoxPieces = -1;
int tetRowsCleared = -1;
int tetSpot = 0;
bool tetSpotsChanged = false;
bool tetRowsChanged = false;

void tetWant(int spot = 0, int look = 0) {
  xsArraySetInt(tetWanted, spot, look);
  tetSpotsChanged = true;
}

void tetShowBox(int box = 0, int piece = 0) {
  int shown = xsArrayGetInt(tetBoxPieces, box);
  if (shown != piece) {
    xsArraySetInt(tetBoxPieces, box, piece);
    int order = piece;
    if (piece == tetEmpty) {
      order = tetEmptyBox;
    }
    xsSetTriggerVariable(tetBox0Variable + box, order);
  }
}

void tetStartRowEffect(int row = 0) {
  for (column = 0; < tetColumns) {
    tetWant(row * tetColumns + column, tetEmpty);
  }
  xsArraySetInt(tetRowsCleared, row, 1);
  tetRowsChanged = true;
}

void tetEndRowEffects() {
  xsSetTriggerVariable(tetDouseVariable, 1);
}

void tetOfferSpot(int first = 0) {
  for (spot = first; < tetBoardSpots) {
    int wanted = xsArrayGetInt(tetWanted, spot);
    int shown = xsArrayGetInt(tetShown, spot);
    if (wanted != shown) {
      tetSpot = spot;
      xsSetTriggerVariable(tetSpotVariable, spot + 1);
      return;
    }
  }
  xsSetTriggerVariable(tetSpotVariable, 0);
}

void ${ENTRY_POINTS.takeSpot}() {
  int look = xsArrayGetInt(tetWanted, tetSpot);
  int content = look % tetLooksPerTurn;
  int facing = 0;
  if (look != tetEmpty) {
    facing = 1 + look / tetLooksPerTurn;
  }
  xsArraySetInt(tetShown, tetSpot, look);
  xsSetTriggerVariable(tetContentVariable, content);
  xsSetTriggerVariable(tetFacingVariable, facing);
  tetOfferSpot(tetSpot + 1);
}

void ${ENTRY_POINTS.nextClearedRow}() {
  for (row = 0; < tetVisibleRows) {
    int cleared = xsArrayGetInt(tetRowsCleared, row);
    if (cleared == 1) {
      xsArraySetInt(tetRowsCleared, row, 0);
      xsSetTriggerVariable(tetClearedRowVariable, row + 1);
      return;
    }
  }
  xsSetTriggerVariable(tetClearedRowVariable, 0);
}

void tetStartDrawing() {
  for (box = 0; < tetBoxCount) {
    xsSetTriggerVariable(tetBox0Variable + box, 0);
  }
  xsSetTriggerVariable(tetDouseVariable, 0);
}

void tetFinishDrawing() {
  if (tetSpotsChanged) {
    tetOfferSpot(0);
  }
  if (tetRowsChanged) {
    ${ENTRY_POINTS.nextClearedRow}();
  }
  tetSpotsChanged = false;
  tetRowsChanged = false;
}

void tetSetUpDisplay() {
  tetWanted = xsArrayCreateInt(tetBoardSpots, tetEmpty, "tetWanted");
  tetShown = xsArrayCreateInt(tetBoardSpots, tetEmpty, "tetShown");
  tetBoxPieces = xsArrayCreateInt(tetBoxCount, tetEmpty, "tetBoxPieces");
  tetRowsCleared = xsArrayCreateInt(tetVisibleRows, 0, "tetRowsCleared");
}
`;
