import type { Player, Point, Scenario, Unit } from '@/lib/scenario/scenario';
import { COLOURS } from '@/lib/scenario/scenario';
import {
  type Action,
  ACTIONS,
  BOARD,
  BOARD_CENTRE,
  BOX,
  type Cell,
  cellAt,
  GHOST,
  HOLD_BOX,
  HUMAN,
  KEY_BUILDINGS,
  MAP_SIZE,
  PIECES,
  PREVIEW_BOXES,
  SOLDIERS,
} from './layout';

const GRASS = 0;
const DIRT = 6;
const BARRACKS = 12;
const MAP_REVEALER = 837;

/** Buildings stand in rows along two edges of the map, out of sight of the board. */
const BUILDING_SPACING = 5;
const EDGE_MARGIN = 4;

const REVEALER_SPACING = 3;
const REVEALED_RADIUS = 21;

export const START_VIEW: Point = { x: Math.floor(BOARD_CENTRE.x), y: Math.floor(BOARD_CENTRE.y) };

/** One player for each colour. All are allies, because neutral soldiers would fight. */
export function buildPlayers(): Player[] {
  const seats = [{ ...GHOST, name: '' }, ...PIECES.map((piece) => ({ ...SOLDIERS[piece], name: piece }))].sort(
    (a, b) => a.owner - b.owner,
  );
  return seats.map(({ name, owner, colour, civilisation }) => ({
    name,
    human: owner === HUMAN,
    civilisation,
    colour: COLOURS.indexOf(colour),
    allies: seats.map((seat) => seat.owner).filter((other) => other !== owner),
    ...(owner === HUMAN ? { view: START_VIEW } : {}),
  }));
}

/** Grass, with bare earth under the board and the boxes. */
export function buildMap(): Scenario['map'] {
  const areas = [{ row: 0, column: 0, ...BOARD }, ...[HOLD_BOX, ...PREVIEW_BOXES].map((box) => ({ ...box, ...BOX }))];
  const isBare = (cell: Cell): boolean =>
    areas.some(({ row, column, rows, columns }) => spans(row, rows, cell.row) && spans(column, columns, cell.column));
  const terrain = Array.from({ length: MAP_SIZE ** 2 }, (_, tile) => {
    const centre = { x: (tile % MAP_SIZE) + 0.5, y: Math.floor(tile / MAP_SIZE) + 0.5 };
    return isBare(cellAt(centre)) ? DIRT : GRASS;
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
    owner: SOLDIERS[piece].owner,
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
