import { GAIA, type Point } from '@/lib/scenario/scenario';
import { type Effect, EffectType, Operation } from '@/lib/scenario/trigger-parts';
import { geometryOf } from '../geometry';
import { HUMAN, PIECES } from '../layout';
import { type Content, CONTENTS, PROPS, soldiersOf } from '../looks';
import { HAND_OVER_PLACEHOLDERS, placeholdersOf } from '../placeholders';
import type { TetrisSettings } from '../settings';
import { spawnCells } from '../shapes';
import { BOX_VARIABLES, codeOf, ENTRY_POINTS, type VariableName } from '../signals';
import { type AttributeChange, attributeChanges, clearProp, type UnitKind } from '../unit-attributes';
import { call, gate, type Plan, protect, variableIs } from './wiring';

type Soldiers = Record<Content, UnitKind>;

/**
 * Draws with Replace Object. The script names one changed spot at a time, in the order of the triggers, so only the
 * rows and cells that changed are opened.
 */
export function classicTriggers(settings: TetrisSettings): Plan[] {
  const { board, boxes } = placeholdersOf(settings);
  const soldiers = soldiersOf(settings);
  const unused = [!settings.ghost && 'ghost', settings.mode !== 'dig' && 'garbage'];
  const contents = CONTENTS.filter((content) => !unused.includes(content));
  const rows = board.flatMap((cells, row) => {
    const first = row * cells.length + 1;
    const conditions = [variableIs('Spot', first, 'atLeast'), variableIs('Spot', first + cells.length, 'less')];
    return gate(
      { name: `Row ${row}`, looping: true, conditions },
      cells.map((ids, column) => drawSpot(first + column, ids, contents, soldiers)),
    );
  });
  return [
    { name: 'Change units', effects: [HAND_OVER_PLACEHOLDERS, ...attributeChanges(settings).flatMap(setAttribute)] },
    ...rows,
    ...BOX_VARIABLES.flatMap((variable, box) => drawBox(variable, boxes[box] ?? [], soldiers)),
    ...showClearedRows(settings),
  ];
}

/** In a trigger, -1 also means "not set", so it is reached as -2 divided by 2. */
export function setAttribute({ type, owner, attribute, value }: AttributeChange): Effect[] {
  const modify = (operation: number, quantity: number): Effect => ({
    type: EffectType.modifyAttribute,
    sourcePlayer: owner,
    objectType: type,
    itemId: type,
    attribute,
    operation,
    quantity,
  });
  return value === -1 ? [modify(Operation.set, -2), modify(Operation.divide, 2)] : [modify(Operation.set, value)];
}

export function createOnTile({ type, owner }: UnitKind, tile: Point): Effect {
  return { type: EffectType.createObject, objectType: type, itemId: type, sourcePlayer: owner, ...tile, silent: 1 };
}

function replace(unitIds: number[], { type, owner }: UnitKind): Effect {
  return { type: EffectType.replaceObject, unitIds, sourcePlayer: HUMAN, targetPlayer: owner, newObjectType: type };
}

function erase(unitIds: number[]): Effect {
  return replace(unitIds, { type: PROPS.invisible, owner: GAIA });
}

/** Turning all four objects into soldiers and erasing three needs 13 triggers, where one for each pair needs 36. */
function drawSpot(spot: number, ids: number[], contents: Content[], soldiers: Soldiers): Plan[] {
  const name = `Spot ${spot}`;
  const fill = (content: Content): Plan => ({
    name: `${name}: ${content}`,
    conditions: [variableIs('Content', codeOf(CONTENTS, content))],
    // If the player deleted one of their own, the spot could never be drawn again.
    effects: [replace(ids, soldiers[content]), ...(soldiers[content].owner === HUMAN ? [protect(ids)] : [])],
  });
  const face = (id: number): Plan => ({
    name: `${name}: facing ${codeOf(ids, id)}`,
    conditions: [variableIs('Facing', codeOf(ids, id))],
    effects: [erase(ids.filter((other) => other !== id))],
  });
  return gate(
    { name, conditions: [variableIs('Spot', spot)], effects: [erase(ids), call(ENTRY_POINTS.takeSpot)] },
    [...contents.map(fill), ...ids.map(face)].map((plan) => [plan]),
  );
}

function drawBox(name: VariableName, ids: number[][][], soldiers: Soldiers): Plan[] {
  if (ids.length === 0) return [];
  return gate(
    { name, looping: true, conditions: [variableIs(name, 0, 'greater')], effects: [erase(ids.flat(2))] },
    PIECES.map((piece) => {
      const blocks = spawnCells(piece).flatMap(({ row, column }) => ids[row]?.[column] ?? []);
      const conditions = [variableIs(name, codeOf(PIECES, piece))];
      return [{ name: `${name}: ${piece}`, conditions, effects: [replace(blocks, soldiers[piece])] }];
    }),
  );
}

/** Triggers can create an object only on a whole tile. */
function showClearedRows(settings: TetrisSettings): Plan[] {
  const prop = clearProp(settings);
  if (!prop) return [];
  const { board, cellPosition } = geometryOf(settings);
  const kill: Effect = { type: EffectType.killObject, objectType: prop.type, sourcePlayer: prop.owner };
  const lasts = settings.rowClear === 'burn';
  const rows = Array.from({ length: board.rows }, (_, row): Plan => {
    const creations = Array.from({ length: board.columns }, (_, column): Effect => {
      const { x, y } = cellPosition({ row, column });
      return createOnTile(prop, { x: Math.floor(x), y: Math.floor(y) });
    });
    return {
      name: `Clear row ${row}`,
      looping: true,
      conditions: [variableIs('ClearedRow', row + 1)],
      effects: [...creations, ...(lasts ? [] : [kill]), call(ENTRY_POINTS.nextClearedRow)],
    };
  });
  const douse: Plan = { name: 'Douse', looping: true, conditions: [variableIs('Douse', 1)], effects: [kill] };
  return lasts ? [douse, ...rows] : rows;
}
