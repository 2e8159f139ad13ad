import { Attribute } from '@/lib/scenario/trigger-parts';
import {
  BOARD,
  BOX,
  cellPosition,
  COLUMN_STEP,
  GHOST,
  HOLD_BOX,
  PIECES,
  PREVIEW_BOXES,
  ROW_STEP,
  SOLDIERS,
} from '../layout';
import { calls, constants } from './xs-text';

const KINDS = [...PIECES.map((piece) => SOLDIERS[piece]), GHOST];
const BOXES = [HOLD_BOX, ...PREVIEW_BOXES];
const ORIGIN = cellPosition({ row: 0, column: 0 });

const BOARD_SPOTS = BOARD.rows * BOARD.columns;
const BOX_SPOTS = BOX.rows * BOX.columns;

const AREAS = [
  [0, 0, 0, BOARD.rows, BOARD.columns],
  ...BOXES.map(({ row, column }, box) => [BOARD_SPOTS + box * BOX_SPOTS, row, column, BOX.rows, BOX.columns]),
];

/**
 * The only part that touches units. A spot is a place where a soldier can stand: the board's cells, then those of the
 * hold box and the previews. The rest of the script says what it wants on a spot, and only differences are acted on.
 */
export const soldiers = `
${constants({
  tetGhost: KINDS.length,
  tetBoardSpots: BOARD_SPOTS,
  tetBoxSpots: BOX_SPOTS,
  tetBoxColumns: BOX.columns,
  tetSpotCount: BOARD_SPOTS + BOXES.length * BOX_SPOTS,
  tetSetAttribute: 0,
  tetSpeedAttribute: Attribute.speed,
  tetCorpseAttribute: Attribute.corpse,
  tetBloodAttribute: Attribute.blood,
})}

int tetSoldierTypes = -1;
int tetSoldierOwners = -1;
int tetSpotRows = -1;
int tetSpotColumns = -1;
int tetWanted = -1;
int tetShown = -1;
int tetUnits = -1;
int tetIsQueued = -1;
int tetQueue = -1;
int tetQueueLength = 0;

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

void tetKill(int spot = 0) {
  tetWant(spot, tetEmpty);
  int unit = tetVacate(spot);
  if (unit >= 0) {
    xsSetUnitHitpoints(unit, 0.0);
  }
}

// In XS a product has the type of its left side, so the floats come first.
vector tetPositionOf(int spot = 0) {
  float across = ${COLUMN_STEP.toFixed(6)} * xsArrayGetInt(tetSpotColumns, spot);
  float down = ${ROW_STEP.toFixed(6)} * xsArrayGetInt(tetSpotRows, spot);
  float x = ${ORIGIN.x.toFixed(6)} + across - down;
  float y = ${ORIGIN.y.toFixed(6)} + across + down;
  return (xsVectorSet(x, y, 0.0));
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

// A retry is queued at or before the place being read, so the queue can be refilled as it is emptied.
void tetRefreshQueued() {
  int pending = tetQueueLength;
  tetQueueLength = 0;
  for (place = 0; < pending) {
    int spot = xsArrayGetInt(tetQueue, place);
    xsArraySetInt(tetIsQueued, spot, 0);
    tetRefresh(spot);
  }
}

// XS numbers players by their place in the lobby. Soldiers cannot walk, and leave nothing when they die.
void tetDefineSoldier(int content = 0, int unitType = 0, int scenarioPlayer = 0) {
  int owner = xsGetWorldPlayerId(scenarioPlayer);
  xsArraySetInt(tetSoldierTypes, content, unitType);
  xsArraySetInt(tetSoldierOwners, content, owner);
  xsEffectAmount(tetSetAttribute, unitType, tetSpeedAttribute, 0.0, owner);
  xsEffectAmount(tetSetAttribute, unitType, tetCorpseAttribute, -1.0, owner);
  xsEffectAmount(tetSetAttribute, unitType, tetBloodAttribute, -1.0, owner);
}

void tetDefineArea(int firstSpot = 0, int top = 0, int left = 0, int rows = 0, int columns = 0) {
  for (row = 0; < rows) {
    for (column = 0; < columns) {
      int spot = firstSpot + row * columns + column;
      xsArraySetInt(tetSpotRows, spot, top + row);
      xsArraySetInt(tetSpotColumns, spot, left + column);
    }
  }
}

void tetSetUpSoldiers() {
  tetSoldierTypes = xsArrayCreateInt(tetGhost + 1, 0, "tetSoldierTypes");
  tetSoldierOwners = xsArrayCreateInt(tetGhost + 1, 0, "tetSoldierOwners");
  ${calls(
    'tetDefineSoldier',
    KINDS.map(({ type, owner }, index) => [index + 1, type, owner]),
  )}

  tetSpotRows = xsArrayCreateInt(tetSpotCount, 0, "tetSpotRows");
  tetSpotColumns = xsArrayCreateInt(tetSpotCount, 0, "tetSpotColumns");
  ${calls('tetDefineArea', AREAS)}

  tetWanted = xsArrayCreateInt(tetSpotCount, tetEmpty, "tetWanted");
  tetShown = xsArrayCreateInt(tetSpotCount, tetEmpty, "tetShown");
  tetUnits = xsArrayCreateInt(tetSpotCount, -1, "tetUnits");
  tetIsQueued = xsArrayCreateInt(tetSpotCount, 0, "tetIsQueued");
  tetQueue = xsArrayCreateInt(tetSpotCount, 0, "tetQueue");
}
`;
