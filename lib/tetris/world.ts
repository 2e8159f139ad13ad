import type { Player, Point, Scenario, Unit } from '@/lib/scenario/scenario';
import { COLOURS } from '@/lib/scenario/scenario';
import { geometryOf } from './geometry';
import {
  type Action,
  ACTIONS,
  BOARD_CENTRE,
  type Cell,
  HUMAN,
  KEY_BUILDINGS,
  MAP_SIZE,
  type Piece,
  PIECES,
} from './layout';
import { PIECE_OWNERS, soldiersOf, TERRAINS } from './looks';
import type { TetrisSettings } from './settings';

/** Those of the original's soldiers. A script or a trigger can give any player any unit. */
const CIVILISATIONS: Record<Piece | 'ghost', string> = {
  I: 'TEUTONIC-CIV',
  J: 'CELTIC-CIV',
  L: 'GOTHIC-CIV',
  O: 'AZTEC-CIV',
  S: 'MAYAN-CIV',
  T: 'JAPANESE-CIV',
  Z: 'VIKING-CIV',
  ghost: 'BYZANTINE-CIV',
};

const BARRACKS = 12;
const MAP_REVEALER = 837;

/** Buildings stand in rows along two edges of the map, out of sight of the board. */
const BUILDING_SPACING = 5;
const EDGE_MARGIN = 4;

const REVEALER_SPACING = 3;
const REVEALED_RADIUS = 21;

export const START_VIEW: Point = { x: Math.floor(BOARD_CENTRE.x), y: Math.floor(BOARD_CENTRE.y) };

/** One player for each colour. All are allies, because neutral soldiers would fight. */
export function buildPlayers(settings: TetrisSettings): Player[] {
  const soldiers = soldiersOf(settings);
  const seats = ([...PIECES, 'ghost'] as const)
    .map((content) => ({ ...soldiers[content], content }))
    .sort((a, b) => a.owner - b.owner);
  return seats.map(({ content, owner, colour }) => ({
    name: owner === HUMAN ? '' : content,
    human: owner === HUMAN,
    civilisation: CIVILISATIONS[content],
    colour: COLOURS.indexOf(colour),
    allies: seats.map((seat) => seat.owner).filter((other) => other !== owner),
    ...(owner === HUMAN ? { view: START_VIEW } : {}),
  }));
}

export function buildMap(settings: TetrisSettings): Scenario['map'] {
  const { board, holdBox, previewBoxes, cellAt } = geometryOf(settings);
  const { ground, floor } = TERRAINS[settings.terrain];
  const areas = [board, ...(holdBox ? [holdBox] : []), ...previewBoxes];
  const isFloor = (cell: Cell): boolean =>
    areas.some(({ row, column, rows, columns }) => spans(row, rows, cell.row) && spans(column, columns, cell.column));
  const terrain = Array.from({ length: MAP_SIZE ** 2 }, (_, tile) => {
    const centre = { x: (tile % MAP_SIZE) + 0.5, y: Math.floor(tile / MAP_SIZE) + 0.5 };
    return isFloor(cellAt(centre)) ? floor : ground;
  });
  return { size: MAP_SIZE, terrain };
}

function spans(first: number, count: number, place: number): boolean {
  return place >= first - 0.5 && place <= first + count - 0.5;
}

export function keyBuildingId(action: Action): number {
  return ACTIONS.indexOf(action);
}

/** The key buildings come first, so that their ids are those of `keyBuildingId`. */
export function buildUnits(): Unit[] {
  const keys = ACTIONS.map((action, place) => {
    const { type, size } = KEY_BUILDINGS[action];
    return { type, owner: HUMAN, ...alongEdge(place, EDGE_MARGIN, size) };
  });
  // A player with nothing that can train a unit is defeated, and between games most have no soldier.
  const homes = PIECES.map((piece, place) => ({
    type: BARRACKS,
    owner: PIECE_OWNERS[piece],
    ...alongEdge(place, MAP_SIZE - EDGE_MARGIN, 3),
  }));
  return [...keys, ...homes, ...revealers()].map((unit, id) => ({ ...unit, id, rotation: 0 }));
}

/** A building with an odd side is centred on a tile, and one with an even side on a corner. */
function alongEdge(place: number, y: number, size: number): Point {
  const offset = (size % 2) / 2;
  return { x: EDGE_MARGIN + place * BUILDING_SPACING + offset, y: y + offset };
}

/** Allies do not share their sight, so without these the player would see only the ghost. */
function revealers(): Omit<Unit, 'id' | 'rotation'>[] {
  const count = (2 * REVEALED_RADIUS) / REVEALER_SPACING + 1;
  const offsets = Array.from({ length: count }, (_, step) => step * REVEALER_SPACING - REVEALED_RADIUS);
  return offsets.flatMap((dy) =>
    offsets.map((dx) => ({ type: MAP_REVEALER, owner: HUMAN, x: BOARD_CENTRE.x + dx, y: BOARD_CENTRE.y + dy })),
  );
}
