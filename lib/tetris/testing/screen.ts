import type { Unit } from '@/lib/scenario/scenario';
import { geometryOf } from '../geometry';
import { CONTENTS, FACINGS, PROPS, soldiersOf } from '../looks';
import type { TetrisSettings } from '../settings';

export const EMPTY = '.';
export const GHOST_MARK = '+';
export const GARBAGE_MARK = '#';

/** What the soldiers spell out. Each area is a list of rows, with a piece's letter or a mark for each cell. */
export type Screen = {
  board: string[];
  /** In the classic display, the turn by which each soldier on the board faces. */
  facings: string[];
  hold: string[];
  previews: string[][];
  burning: boolean;
};

const EMPTY_CODE = EMPTY.charCodeAt(0);
const TOLERANCE = 0.01;
const MARKS: Record<string, string> = { ghost: GHOST_MARK, garbage: GARBAGE_MARK };

/**
 * Gives a function that reads the screen from units alone. It throws on a soldier of the wrong colour, between cells,
 * outside every area, facing no turn or on top of another, and on anything that a row-clear effect left alive.
 */
export function screenReader(settings: TetrisSettings) {
  const { board, holdBox, previewBoxes, cellAt } = geometryOf(settings);
  const areas = [board, ...previewBoxes, ...(holdBox ? [holdBox] : [])];
  const classic = settings.display === 'classic';
  const { invisible, flame } = PROPS;
  const soldiers = soldiersOf(settings);
  const marksByType = new Map<number, string[]>([PROPS.hawk, PROPS.manAtArms].map((type) => [type, []]));
  for (const content of CONTENTS) {
    const { type, owner } = soldiers[content];
    marksByType.set(type, Object.assign(marksByType.get(type) ?? [], { [owner]: MARKS[content] ?? content }));
  }
  const blank = ({ rows, columns }: typeof board) => Buffer.allocUnsafe(rows * columns).fill(EMPTY_CODE);

  function spell(cells: Buffer, place: number) {
    const [text, { columns }] = [cells.toString('latin1'), areas[place]];
    const rows = [];
    for (let start = 0; start < text.length; start += columns) rows.push(text.slice(start, start + columns));
    return rows;
  }

  return (units: Iterable<Readonly<Unit>>): Screen => {
    const marks = areas.map(blank);
    const facings = blank(board);
    let burning = false;
    for (const unit of units) {
      if (unit.type === invisible) continue;
      burning ||= unit.type === flame;
      const byOwner = marksByType.get(unit.type);
      if (!byOwner) continue;
      const mark = byOwner[unit.owner] ?? fault('wears the wrong colour or was left behind', unit);
      const exact = cellAt(unit);
      const row = Math.round(exact.row);
      const column = Math.round(exact.column);
      if (Math.abs(exact.row - row) + Math.abs(exact.column - column) > TOLERANCE) fault('stands between cells', unit);
      const place = areas.findIndex((at) => spans(at.row, at.rows, row) && spans(at.column, at.columns, column));
      const area = areas[place] ?? fault('stands outside the board and the boxes', unit);
      const index = (row - area.row) * area.columns + column - area.column;
      if (marks[place][index] !== EMPTY_CODE) fault('stands on another', unit);
      marks[place][index] = mark.charCodeAt(0);
      if (!classic) continue;
      const turn = FACINGS.findIndex((facing) => Math.abs(facing - unit.rotation) < TOLERANCE);
      if (area === board ? turn < 0 : turn !== 0) fault('faces the wrong way', unit);
      if (area === board) facings[index] = '0123'.charCodeAt(turn);
    }
    const [rows, ...boxes] = marks.map(spell);
    const hold = holdBox ? boxes.pop()! : [];
    return { board: rows, facings: classic ? spell(facings, 0) : [], hold, previews: boxes, burning };
  };
}

const spans = (first: number, count: number, place: number) => place >= first && place < first + count;

function fault(cause: string, unit: Readonly<Unit>): never {
  throw new Error(`A soldier ${cause}: ${JSON.stringify(unit)}`);
}

/** The figures that the objectives panel shows. */
export function readPanel(objectives: string[]) {
  const figure = (name: string) => Number(new RegExp(`${name}: (\\d+)`).exec(objectives.join('\n'))?.[1]);
  return { score: figure('Score'), level: figure('Level'), lines: figure('Lines') };
}
