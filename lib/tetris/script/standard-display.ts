import type { TetrisSettings } from '../settings';
import { clearProp } from '../unit-attributes';
import { standardScene } from './standard-scene';
import { constants } from './xs-text';

/** Draws by creating and removing units. The rules say what they want on a spot, and only differences are acted on. */
export function standardDisplay(settings: TetrisSettings): string {
  const values = constants({
    tetLooksPerTurn: 0,
    tetSoldiersDie: settings.rowClear !== 'vanish',
    tetPropType: clearProp(settings)?.type ?? -1,
    tetPropsLast: settings.rowClear === 'burn',
  });
  return standardScene(settings) + values + drawing;
}

const drawing = `
int tetWanted = -1;
int tetShown = -1;
int tetUnits = -1;
int tetIsQueued = -1;
int tetQueue = -1;
int tetQueueLength = 0;
int tetProps = -1;
int tetPropCount = 0;

void tetEnqueue(int spot = 0) {
  int queued = xsArrayGetInt(tetIsQueued, spot);
  if (queued == 0) {
    xsArraySetInt(tetIsQueued, spot, 1);
    xsArraySetInt(tetQueue, tetQueueLength, spot);
    tetQueueLength++;
  }
}

void tetWant(int spot = 0, int content = 0) {
  int wanted = xsArrayGetInt(tetWanted, spot);
  if (wanted != content) {
    xsArraySetInt(tetWanted, spot, content);
    tetEnqueue(spot);
  }
}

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

// Empties a spot and returns the unit that stood there, or -1. The player may have deleted a ghost.
int tetVacate(int spot = 0) {
  int unit = xsArrayGetInt(tetUnits, spot);
  xsArraySetInt(tetUnits, spot, -1);
  xsArraySetInt(tetShown, spot, tetEmpty);
  if (unit >= 0) {
    bool exists = xsDoesUnitExist(unit);
    if (exists) {
      return (unit);
    }
  }
  return (-1);
}

void tetEndRowEffects() {
  for (place = 0; < tetPropCount) {
    int prop = xsArrayGetInt(tetProps, place);
    bool exists = xsDoesUnitExist(prop);
    if (exists) {
      xsSetUnitHitpoints(prop, 0.0);
    }
  }
  tetPropCount = 0;
}

void tetClearSpot(int spot = 0) {
  tetWant(spot, tetEmpty);
  if (tetSoldiersDie) {
    int unit = tetVacate(spot);
    if (unit >= 0) {
      xsSetUnitHitpoints(unit, 0.0);
    }
  }
  if (tetPropType >= 0) {
    vector position = tetPositionOf(spot);
    int prop = xsCreateUnit(tetPropType, tetGaia, position, false, false, false);
    if (prop >= 0) {
      xsArraySetInt(tetProps, tetPropCount, prop);
      tetPropCount++;
    }
  }
}

void tetStartRowEffect(int row = 0) {
  for (column = 0; < tetColumns) {
    tetClearSpot(row * tetColumns + column);
  }
  if (tetPropsLast == false) {
    tetEndRowEffects();
  }
}

// If the game declines to create the soldier, the spot is tried again on the next tick.
void tetRefresh(int spot = 0) {
  int wanted = xsArrayGetInt(tetWanted, spot);
  int shown = xsArrayGetInt(tetShown, spot);
  if (wanted == shown) {
    return;
  }
  int unit = tetVacate(spot);
  if (unit >= 0) {
    xsRemoveUnit(unit);
  }
  if (wanted != tetEmpty) {
    int unitType = xsArrayGetInt(tetSoldierTypes, wanted);
    int owner = xsArrayGetInt(tetSoldierOwners, wanted);
    vector position = tetPositionOf(spot);
    unit = xsCreateUnit(unitType, owner, position, false, false, false);
    if (unit >= 0) {
      xsArraySetInt(tetUnits, spot, unit);
      xsArraySetInt(tetShown, spot, wanted);
    } else {
      tetEnqueue(spot);
    }
  }
}

void tetStartDrawing() {
  return;
}

// A retry is queued at or before the place being read, so the queue can be refilled as it is emptied.
void tetFinishDrawing() {
  int pending = tetQueueLength;
  tetQueueLength = 0;
  for (place = 0; < pending) {
    int spot = xsArrayGetInt(tetQueue, place);
    xsArraySetInt(tetIsQueued, spot, 0);
    tetRefresh(spot);
  }
}

void tetSetUpDisplay() {
  tetSetUpScene();
  tetProps = xsArrayCreateInt(4 * tetColumns, -1, "tetProps");
  tetWanted = xsArrayCreateInt(tetSpotCount, tetEmpty, "tetWanted");
  tetShown = xsArrayCreateInt(tetSpotCount, tetEmpty, "tetShown");
  tetUnits = xsArrayCreateInt(tetSpotCount, -1, "tetUnits");
  tetIsQueued = xsArrayCreateInt(tetSpotCount, 0, "tetIsQueued");
  tetQueue = xsArrayCreateInt(tetSpotCount, 0, "tetQueue");
}
`;
