import { buildScenario } from '@/lib/scenario/build-scenario';
import { decodeScenario } from '@/lib/scenario/decode-scenario';
import { ConditionType, EffectType } from '@/lib/scenario/trigger-parts';
import { Simulation } from '@/lib/simulator/simulation';
import { buildTetrisScenario } from '../build-tetris-scenario';
import { type Area, geometryOf } from '../geometry';
import { type Action, type Cell, KEY_BUILDINGS, type Piece } from '../layout';
import { soldiersOf } from '../looks';
import { parseSettings } from '../settings';

const SIGNS: Record<string, string> = { ghost: '+', garbage: '#' };

export type Play = ReturnType<typeof play>;

/** Loads the encoded scenario in the strict simulator. `arrangement` is XS that runs once, after the script's second tick. */
export function play(input: object = {}, arrangement?: string, editScript = (script: string) => script) {
  const settings = parseSettings({ seed: 1, ghost: false, ...input });
  const geometry = geometryOf(settings);
  const marks = new Map(
    Object.entries(soldiersOf(settings)).map(([content, { type, owner }]) => [
      `${type} ${owner}`,
      SIGNS[content] ?? content,
    ]),
  );
  const scenario = decodeScenario(buildTetrisScenario(settings));
  const carrier = scenario.triggers[0]!.effects[0]!;
  carrier.message = editScript(carrier.message!);
  if (arrangement) {
    const conditions = [{ type: ConditionType.timer, seconds: 2 }];
    const effects = [{ type: EffectType.scriptCall, message: `void tetArrange() {\n${arrangement}\n}` }];
    const tick = scenario.triggers.findIndex(({ name }) => name === 'Tick');
    scenario.triggerOrder.splice(tick + 1, 0, scenario.triggers.length);
    scenario.triggers.push(...buildScenario({ triggers: [{ conditions, effects }] }).triggers);
  }
  const simulation = new Simulation(scenario);

  /** One string a row: a piece's letter, + for the ghost, # for garbage, . for nothing. */
  function read(area: Area) {
    const grid = Array.from({ length: area.rows }, () => Array(area.columns).fill('.'));
    for (const unit of simulation.units.values()) {
      const mark = marks.get(`${unit.type} ${unit.owner}`);
      const cell = geometry.cellAt(unit);
      const [row, column] = [Math.round(cell.row - area.row), Math.round(cell.column - area.column)];
      if (mark && grid[row]?.[column]) grid[row][column] = grid[row][column] === '.' ? mark : '!';
    }
    return grid.map((row) => row.join(''));
  }

  function together(...actions: Action[]) {
    simulation.selectAll(...actions.map((action) => KEY_BUILDINGS[action].type));
    return simulation.tick().events;
  }

  const board = () => read(geometry.board);
  return {
    settings,
    scenario,
    simulation,
    together,
    /** One key a tick. */
    press: (...actions: Action[]) => actions.flatMap((action) => together(action)),
    wait: (ticks: number) => Array.from({ length: ticks }, () => together()).flat(),
    board,
    bottom: (rows: number) => board().slice(-rows),
    held: () => read(geometry.holdBox!),
    previews: () => geometry.previewBoxes.map(read),
    /** The panel below the title and the figures. */
    news: () => simulation.objectives().slice(2),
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
      'tetShowBoard(); tetShowFallingPiece(); tetFinishDrawing(); tetPublish();',
    ].join('\n'),
  );
  game.wait(1);
  game.press('newGame');
  return game;
}
