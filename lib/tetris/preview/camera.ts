import { COLOURS, type Scenario, type Unit } from '@/lib/scenario/scenario';
import { type Area, type Geometry, geometryOf } from '../geometry';
import { type Cell, COLUMN_STEP, ROW_STEP } from '../layout';
import { FACINGS, PROPS, soldiersOf } from '../looks';
import type { TetrisSettings } from '../settings';
import type { Facing, Figure, Scene } from './scene';

/** Room beside the board for the boxes and the panel, whether or not there are boxes. */
const MARGIN = { columns: 7.6, rows: 0.8 };
const FEWEST_ROWS = 16;
const FACING_NAMES: Facing[] = ['front', 'left', 'back', 'right'];

/** Looks at the middle of the map from the game's angle, and says how what stands there should be drawn. */
export class Camera {
  readonly scene: Scene;
  private readonly cellAt: Geometry['cellAt'];
  private readonly kinds: Map<number, Figure['kind']>;

  constructor(
    private readonly scenario: Scenario,
    settings: TetrisSettings,
  ) {
    const { board, holdBox, previewBoxes, cellAt } = geometryOf(settings);
    const bottom = Math.max(FEWEST_ROWS, ...[board, ...previewBoxes].map(({ row, rows }) => row + rows));
    const view = {
      row: -MARGIN.rows,
      column: -MARGIN.columns,
      rows: bottom + 2 * MARGIN.rows,
      columns: board.columns + 2 * MARGIN.columns,
    };
    const { size, terrain } = scenario.map;
    const tiles = terrain
      .map((id, tile) => ({ terrain: id, ...cellAt({ x: (tile % size) + 0.5, y: Math.floor(tile / size) + 0.5 }) }))
      .filter((tile) => isNear(view, tile, 2));
    const tileSize = { rows: 1 / ROW_STEP, columns: 1 / COLUMN_STEP };
    this.scene = { view, board, hold: holdBox, previews: previewBoxes, tiles, tileSize };
    this.cellAt = cellAt;

    const { ghost, garbage, ...pieces } = soldiersOf(settings);
    this.kinds = new Map([
      ...Object.values(pieces).map(({ type }) => [type, 'soldier'] as const),
      [PROPS.manAtArms, 'soldier'],
      [ghost.type, 'ghost'],
      [garbage.type, 'garbage'],
      [PROPS.flame, 'flame'],
      [PROPS.hawk, 'blast'],
    ]);
  }

  /** Leaves out what the game does not draw either: invisible objects, map revealers, and buildings out of sight. */
  figuresOf(units: Iterable<Readonly<Unit>>): Figure[] {
    const figures: Figure[] = [];
    for (const unit of units) {
      const kind = this.kinds.get(unit.type);
      const cell = kind && this.cellAt(unit);
      if (!cell || !isNear(this.scene.view, cell, 1)) continue;
      const colour = COLOURS[this.scenario.players[unit.owner - 1]?.colour ?? -1] ?? 'grey';
      const facing = FACING_NAMES[FACINGS.findIndex((angle) => Math.abs(angle - unit.rotation) < 0.01)] ?? 'front';
      figures.push({ ...cell, type: unit.type, kind, colour, facing });
    }
    return figures;
  }
}

function isNear(area: Area, { row, column }: Cell, reach: number): boolean {
  const spans = (first: number, count: number, place: number): boolean =>
    place > first - reach && place < first + count + reach;
  return spans(area.row, area.rows, row) && spans(area.column, area.columns, column);
}
