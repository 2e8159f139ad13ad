import { geometryOf } from '../geometry';
import { BOX, COLUMN_STEP, ROW_STEP } from '../layout';
import { CONTENTS, soldiersOf } from '../looks';
import type { TetrisSettings } from '../settings';
import { codeOf } from '../signals';
import { attributeChanges } from '../unit-attributes';
import { calls, constants } from './xs-text';

const BOX_SPOTS = BOX.rows * BOX.columns;

/**
 * Who the soldiers of the standard display are, and where they can stand. Spots are numbered through the board's
 * cells, then those of the hold box and the previews.
 */
export function standardScene(settings: TetrisSettings): string {
  const { board, holdBox, previewBoxes, cellPosition } = geometryOf(settings);
  const origin = cellPosition(board);
  const boardSpots = board.rows * board.columns;
  const boxes = [holdBox, ...previewBoxes];
  const areas = [
    [0, board.row, board.column, board.rows, board.columns],
    ...boxes.flatMap((area, box) =>
      area ? [[boardSpots + box * BOX_SPOTS, area.row, area.column, area.rows, area.columns]] : [],
    ),
  ];
  const soldiers = soldiersOf(settings);
  const kinds = CONTENTS.map((each) => [codeOf(CONTENTS, each), soldiers[each].type, soldiers[each].owner]);
  const changes = attributeChanges(settings).map(({ type, owner, attribute, value }) => [
    type,
    owner,
    attribute,
    value,
  ]);
  return `
${constants({
  tetBoxSpots: BOX_SPOTS,
  tetBoxColumns: BOX.columns,
  tetSpotCount: boardSpots + boxes.length * BOX_SPOTS,
  tetGaia: 0,
  tetSetAttribute: 0,
  tetSetGaiaAttribute: -1,
})}

int tetSoldierTypes = -1;
int tetSoldierOwners = -1;
int tetSpotRows = -1;
int tetSpotColumns = -1;

// In XS a product has the type of its left side, so the floats come first.
vector tetPositionOf(int spot = 0) {
  float across = ${COLUMN_STEP.toFixed(6)} * xsArrayGetInt(tetSpotColumns, spot);
  float down = ${ROW_STEP.toFixed(6)} * xsArrayGetInt(tetSpotRows, spot);
  float x = ${origin.x.toFixed(6)} + across - down;
  float y = ${origin.y.toFixed(6)} + across + down;
  return (xsVectorSet(x, y, 0.0));
}

// XS numbers players by their place in the lobby.
void tetDefineSoldier(int content = 0, int unitType = 0, int scenarioPlayer = 0) {
  xsArraySetInt(tetSoldierTypes, content, unitType);
  xsArraySetInt(tetSoldierOwners, content, xsGetWorldPlayerId(scenarioPlayer));
}

void tetChangeUnit(int unitType = 0, int scenarioPlayer = 0, int attribute = 0, int value = 0) {
  float amount = 1.0 * value;
  if (scenarioPlayer == tetGaia) {
    xsEffectAmount(tetSetGaiaAttribute, unitType, attribute, amount, tetGaia);
  } else {
    xsEffectAmount(tetSetAttribute, unitType, attribute, amount, xsGetWorldPlayerId(scenarioPlayer));
  }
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

void tetSetUpScene() {
  tetSoldierTypes = xsArrayCreateInt(${CONTENTS.length + 1}, 0, "tetSoldierTypes");
  tetSoldierOwners = xsArrayCreateInt(${CONTENTS.length + 1}, 0, "tetSoldierOwners");
  ${calls('tetDefineSoldier', kinds)}
  ${calls('tetChangeUnit', changes)}

  tetSpotRows = xsArrayCreateInt(tetSpotCount, 0, "tetSpotRows");
  tetSpotColumns = xsArrayCreateInt(tetSpotCount, 0, "tetSpotColumns");
  ${calls('tetDefineArea', areas)}
}
`;
}
