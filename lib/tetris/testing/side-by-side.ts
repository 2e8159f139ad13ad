import { deepStrictEqual } from 'node:assert';
import { decodeScenario } from '@/lib/scenario/decode-scenario';
import { COLOURS } from '@/lib/scenario/scenario';
import { seededRandom } from '@/lib/simulator/random';
import { Simulation } from '@/lib/simulator/simulation';
import { buildTetrisScenario } from '../build-tetris-scenario';
import { type Action, ACTIONS, KEY_BUILDINGS, PIECES } from '../layout';
import { soldiersOf } from '../looks';
import type { TetrisSettings } from '../settings';
import { Model } from './model';
import { figuresOf, panelOf, screenOf } from './model-view';
import { screenReader } from './screen';

const GAME_SEED = 77;

/** `stack` pictures the bottom rows with which every game starts, with Z for a settled cell. */
export type Setup = { settings: TetrisSettings; stack?: string[] };

export class Disagreement extends Error {}

export function replaceOnce(script: string, from: string, to: string) {
  const parts = script.split(from);
  if (parts.length !== 2) throw new Error(`The script has "${from}" ${parts.length - 1} times.`);
  return parts.join(to);
}

function withStack(script: string, stack: string[]) {
  const cells = stack.flatMap((marks, row) =>
    [...marks].flatMap((mark, column) =>
      mark === 'Z' ? `tetSetCell(tetRows - ${stack.length - row}, ${column}, tetPieceZ);` : [],
    ),
  );
  return replaceOnce(script, 'tetEmptyBoard();', `tetEmptyBoard();${cells.join('')}`);
}

/** The scenario's bytes in the strict simulator and the model, given the same keys and compared after every tick. */
export class SideBySide {
  readonly model: Model;
  readonly simulation: Simulation;
  private readonly readScreen;
  private readonly buildings: Map<Action, number>;

  constructor({ settings, stack = [] }: Setup, mutate = (script: string) => script) {
    const scenario = decodeScenario(buildTetrisScenario(settings));
    const [carrier] = scenario.triggers[0].effects;
    carrier.message = mutate(withStack(carrier.message!, stack));
    const soldiers = soldiersOf(settings);
    deepStrictEqual(
      PIECES.map((piece) => COLOURS[scenario.players[soldiers[piece].owner - 1].colour]),
      PIECES.map((piece) => settings.pieces[piece].colour),
    );
    const gameRandom = seededRandom(GAME_SEED);
    this.model = new Model(settings, () => gameRandom(32_768), stack);
    this.simulation = new Simulation(scenario, { seed: GAME_SEED });
    this.readScreen = screenReader(settings);
    this.buildings = new Map(
      ACTIONS.map((key) => [key, scenario.units.find(({ type }) => type === KEY_BUILDINGS[key].type)!.id]),
    );
    this.tick([]);
  }

  tick(keys: Action[]) {
    const { model, simulation } = this;
    if (keys.length > 0) simulation.select(...keys.map((key) => this.buildings.get(key)!));
    simulation.tick();
    model.tick(keys);

    const figures = figuresOf(model);
    const { objectives, last } = panelOf(model, figures);
    const variables = simulation.variables();
    const panel = simulation.objectives();
    if (last?.every((phrase) => panel.at(-1)?.includes(phrase))) panel[panel.length - 1] = last.join();
    const shown = [
      this.readScreen(simulation.units.values()),
      Object.keys(figures).map((name) => variables[name]),
      panel,
    ];
    const wanted = [screenOf(model), Object.values(figures), last ? [...objectives, last.join()] : objectives];
    if (JSON.stringify(shown) === JSON.stringify(wanted)) return;
    try {
      deepStrictEqual(shown, wanted);
    } catch (error) {
      const where = `Tick ${simulation.time}, keys [${keys}], settings ${JSON.stringify(model.settings)}`;
      throw new Disagreement(`${where}\n${(error as Error).message}`);
    }
  }
}
