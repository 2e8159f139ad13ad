import { buildScenario } from '@/lib/scenario/build-scenario';
import { decodeScenario } from '@/lib/scenario/decode-scenario';
import { ConditionType, EffectType } from '@/lib/scenario/trigger-parts';
import { Simulation } from '@/lib/simulator/simulation';
import { buildTetrisScenario } from '../build-tetris-scenario';
import { type Action, BOARD, BOX, type Cell, cellAt, GHOST, KEY_BUILDINGS, type Piece, SOLDIERS } from '../layout';
import { parseSettings } from '../settings';

const MARKS = new Map(
  [...Object.entries(SOLDIERS), ['+', GHOST] as const].map(([m, s]) => [`${s.type} ${s.owner}`, m]),
);

export type Play = ReturnType<typeof play>;

/** Loads the encoded scenario in the strict simulator. `arrangement` is XS that runs once, at the end of tick 2. */
export function play(settings: object = {}, arrangement?: string, editScript = (script: string) => script) {
  const scenario = decodeScenario(buildTetrisScenario(parseSettings({ seed: 1, ghost: false, ...settings })));
  const carrier = scenario.triggers[0]!.effects[0]!;
  carrier.message = editScript(carrier.message!);
  if (arrangement) {
    const conditions = [{ type: ConditionType.timer, seconds: 2 }];
    const effects = [{ type: EffectType.scriptCall, message: `void tetArrange() {\n${arrangement}\n}` }];
    scenario.triggerOrder.push(scenario.triggers.length);
    scenario.triggers.push(...buildScenario({ triggers: [{ conditions, effects }] }).triggers);
  }
  const simulation = new Simulation(scenario);

  /** One string a row: a piece's letter, + for the ghost, . for nothing. */
  function read(corner: Cell, size: { rows: number; columns: number }) {
    const grid = Array.from({ length: size.rows }, () => Array(size.columns).fill('.'));
    for (const unit of simulation.units.values()) {
      const mark = MARKS.get(`${unit.type} ${unit.owner}`);
      const cell = cellAt(unit);
      const [row, column] = [Math.round(cell.row - corner.row), Math.round(cell.column - corner.column)];
      if (mark && grid[row]?.[column]) grid[row][column] = grid[row][column] === '.' ? mark : '!';
    }
    return grid.map((row) => row.join(''));
  }

  function together(...actions: Action[]) {
    simulation.selectAll(...actions.map((action) => KEY_BUILDINGS[action].type));
    return simulation.tick().events;
  }

  const board = () => read({ row: 0, column: 0 }, BOARD);
  return {
    simulation,
    together,
    /** One key a tick. */
    press: (...actions: Action[]) => actions.flatMap((action) => together(action)),
    wait: (ticks: number) => Array.from({ length: ticks }, () => together()).flat(),
    board,
    bottom: (rows: number) => board().slice(-rows),
    box: (corner: Cell) => read(corner, BOX),
    rowOf: (mark: string) => board().findIndex((row) => row.includes(mark)),
    figures: () => simulation.variables(),
    isOver: () => simulation.objectives().some((text) => text.startsWith('Game over')),
  };
}

type Position = {
  /** The bottom rows of the board, with Z for a locked cell. */
  stack?: string[];
  piece: Piece;
  /** The piece's turn and the corner of its box, if not where it spawns. */
  at?: Cell & { turn: number };
  next?: Piece[];
  xs?: string;
  settings?: object;
};

/** A game in the middle of play. */
export function playFrom({ stack = [], piece, at, next = [], xs = '', settings }: Position) {
  const cells = stack.flatMap((line, index) =>
    [...line].flatMap((mark, column) =>
      mark === '.' ? [] : `tetSetCell(tetRows - ${stack.length - index}, ${column}, tetPiece${mark});`,
    ),
  );
  const game = play(
    settings,
    [
      `tetSpawn(tetPiece${piece});`,
      ...cells,
      at ? `tetMoveTo(${at.turn}, tetHiddenRows + ${at.row}, ${at.column}); tetLowestRow = tetRow;` : '',
      ...next.map((each, place) => `xsArraySetInt(tetPreviews, ${place}, tetPiece${each});`),
      xs,
      'tetShowBoard(); tetShowFallingPiece(); tetRefreshQueued();',
    ].join('\n'),
  );
  game.wait(1);
  game.press('newGame');
  return game;
}
