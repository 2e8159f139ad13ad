import type { Unit } from '@/lib/scenario/scenario';
import { BOARD, BOX, cellAt, GHOST, HOLD_BOX, PIECES, PREVIEW_BOXES, SOLDIERS, type Cell } from '../layout';

export const EMPTY = '.';
export const GHOST_MARK = '+';

/** What the soldiers spell out. Each area is a list of rows, with a piece's letter or a mark for each cell. */
export type Screen = { board: string[]; hold: string[]; previews: string[][] };

const TOLERANCE = 0.01;

const LOOKS = new Map([
  ...PIECES.map((piece) => [SOLDIERS[piece].type, { mark: piece as string, owner: SOLDIERS[piece].owner }] as const),
  [GHOST.type, { mark: GHOST_MARK, owner: GHOST.owner }],
]);

function area(corner: Cell, { rows, columns }: { rows: number; columns: number }) {
  return { corner, marks: Array.from({ length: rows }, () => new Array<string>(columns).fill(EMPTY)) };
}

/** Throws on a soldier of the wrong colour, between cells, outside every area or on top of another. */
export function readScreen(units: Iterable<Readonly<Unit>>): Screen {
  const areas = [area({ row: 0, column: 0 }, BOARD), ...[HOLD_BOX, ...PREVIEW_BOXES].map((box) => area(box, BOX))];
  for (const unit of units) {
    const look = LOOKS.get(unit.type);
    if (!look) continue;
    const fault = (cause: string) => new Error(`A soldier ${cause}: ${JSON.stringify(unit)}`);
    if (unit.owner !== look.owner) throw fault('wears the wrong colour');
    const exact = cellAt(unit);
    const [row, column] = [Math.round(exact.row), Math.round(exact.column)];
    if (Math.hypot(exact.row - row, exact.column - column) > TOLERANCE) throw fault('stands between cells');
    const home = areas.find(({ corner, marks }) => marks[row - corner.row]?.[column - corner.column]);
    if (!home) throw fault('stands outside the board and the boxes');
    const marks = home.marks[row - home.corner.row];
    if (marks[column - home.corner.column] !== EMPTY) throw fault('stands on another');
    marks[column - home.corner.column] = look.mark;
  }
  const [board, hold, ...previews] = areas.map(({ marks }) => marks.map((row) => row.join('')));
  return { board, hold, previews };
}

/** The figures that the objectives panel shows. */
export function readPanel(objectives: string[]) {
  const figure = (name: string) => Number(new RegExp(`${name}: (\\d+)`).exec(objectives.join('\n'))?.[1]);
  return { score: figure('Score'), level: figure('Level'), lines: figure('Lines') };
}
