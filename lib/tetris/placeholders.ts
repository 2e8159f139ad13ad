import { GAIA, type Unit } from '@/lib/scenario/scenario';
import { type Effect, EffectType } from '@/lib/scenario/trigger-parts';
import { type Area, geometryOf } from './geometry';
import { type Cell, HUMAN } from './layout';
import { FACINGS, PROPS } from './looks';
import type { TetrisSettings } from './settings';

/** Above the ids of every other unit in the scenario. */
const FIRST_ID = 1000;

/** A player captures what starts as Gaia's nearby, but not what was handed to Gaia. So they start as the player's. */
export const HAND_OVER_PLACEHOLDERS: Effect = {
  type: EffectType.changeOwnership,
  objectType: PROPS.invisible,
  sourcePlayer: HUMAN,
  targetPlayer: GAIA,
  flash: 0,
};

/** The invisible objects that the classic display turns into soldiers. */
export type Placeholders = {
  units: Unit[];
  /** Unit ids by row, column and facing. */
  board: number[][][];
  /** The same for the hold box, which is empty if there is none, and then the previews. They have one facing. */
  boxes: number[][][][];
};

export function placeholdersOf(settings: TetrisSettings): Placeholders {
  const { board, holdBox, previewBoxes, cellPosition } = geometryOf(settings);
  const units: Unit[] = [];
  const place = (cell: Cell, rotation: number): number => {
    const id = FIRST_ID + units.length;
    units.push({ id, type: PROPS.invisible, owner: HUMAN, ...cellPosition(cell), rotation });
    return id;
  };
  const fill = (area: Area, facings: number[]): number[][][] =>
    Array.from({ length: area.rows }, (_, row) =>
      Array.from({ length: area.columns }, (_, column) =>
        facings.map((rotation) => place({ row: area.row + row, column: area.column + column }, rotation)),
      ),
    );
  return {
    units,
    board: fill(board, FACINGS),
    boxes: [holdBox, ...previewBoxes].map((box) => (box ? fill(box, FACINGS.slice(0, 1)) : [])),
  };
}
