import type { Action, Cell, Piece } from '../layout';
import { shapeOf } from './model-pieces';

/** Whether each cell of the shown board holds a settled soldier. */
export type Stack = boolean[][];

const COLUMNS = 10;
const SPAWN_COLUMN = 3;
const WELL = COLUMNS - 1;
const SAFE_HEIGHT = 8;
const TURN_KEYS: Action[][] = [[], ['clockwise'], ['clockwise', 'clockwise'], ['anticlockwise']];

const shifted = (cells: Cell[], down: number, across: number) =>
  cells.map(({ row, column }) => ({ row: row + down, column: column + across }));

const fits = (stack: Stack, cells: Cell[]) => cells.every(({ row, column }) => stack[row]?.[column] === false);

export function dropDistance(stack: Stack, cells: Cell[]) {
  let rows = 0;
  while (fits(stack, shifted(cells, rows + 1, 0))) rows++;
  return rows;
}

/** The keys that bring a new piece above its best place, and how good that place is. */
export function bestMove(stack: Stack, piece: Piece) {
  let best = { keys: [] as Action[], merit: -Infinity };
  TURN_KEYS.forEach((turnKeys, turns) => {
    for (let across = -5; across <= 5; across++) {
      const cells = shifted(shapeOf(piece, turns), 0, SPAWN_COLUMN + across);
      if (!fits(stack, cells)) continue;
      const merit = meritOf(stack, shifted(cells, dropDistance(stack, cells), 0));
      const shiftKeys = new Array<Action>(Math.abs(across)).fill(across < 0 ? 'left' : 'right');
      if (merit > best.merit) best = { keys: [...turnKeys, ...shiftKeys], merit };
    }
  });
  return best;
}

/** Likes a low, smooth stack without holes, and while that is safe keeps a well open to clear four rows at once. */
function meritOf(stack: Stack, cells: Cell[]) {
  const placed = stack.map((row) => [...row]);
  for (const { row, column } of cells) placed[row][column] = true;
  const rest = placed.filter((row) => row.includes(false));
  const cleared = placed.length - rest.length;
  const before = survey(stack);
  const { heights, holes } = survey(rest);

  const saving = before.holes === 0 && Math.max(...before.heights) <= SAFE_HEIGHT;
  const surface = saving ? heights.slice(0, WELL) : heights;
  const roughness = surface.slice(1).reduce((sum, height, left) => sum + Math.abs(height - surface[left]), 0);
  const depth = cells.reduce((sum, { row }) => sum + row, 0) / cells.length;
  const spoilsWell = saving && cleared < 4 && cells.some(({ column }) => column === WELL);
  return 2 * depth - roughness - 14 * holes + (cleared === 4 ? 50 : 2 * cleared) - (spoilsWell ? 12 : 0);
}

function survey(rows: Stack) {
  const heights = new Array<number>(COLUMNS).fill(0);
  let holes = 0;
  rows.forEach((row, index) =>
    row.forEach((filled, column) => {
      if (filled) heights[column] ||= rows.length - index;
      else if (heights[column] > 0) holes++;
    }),
  );
  return { heights, holes };
}
