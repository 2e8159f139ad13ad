import { decodeScenario } from '@/lib/scenario/decode-scenario';
import type { Scenario } from '@/lib/scenario/scenario';
import { Simulation } from '@/lib/simulator/simulation';
import { buildTetrisScenario } from '../build-tetris-scenario';
import { type Action, KEY_BUILDINGS } from '../layout';
import type { TetrisSettings } from '../settings';
import { Camera } from './camera';
import { DEMONSTRATION } from './demonstration';
import type { Frame, Scene } from './scene';

/** Builds the scenario file, and from then on knows the game only as those bytes run in the simulator. */
export class PreviewSession {
  readonly bytes: Uint8Array;
  readonly scene: Scene;
  private readonly scenario: Scenario;
  private readonly camera: Camera;
  private simulation?: Simulation;

  constructor(settings: TetrisSettings) {
    this.bytes = buildTetrisScenario(settings);
    this.scenario = decodeScenario(this.bytes);
    this.camera = new Camera(this.scenario, settings);
    this.scene = this.camera.scene;
  }

  /**
   * Opens the scenario afresh and begins a game, before any other key can replace New game.
   * `seed` decides the game's own random numbers.
   */
  start(seed: number): Frame {
    this.simulation = new Simulation(this.scenario, { seed });
    this.simulation.tick();
    this.press('newGame');
    return this.tick();
  }

  /** As in the game, a later key in the same tick replaces the selection. */
  press(action: Action): void {
    this.running().selectAll(KEY_BUILDINGS[action].type);
  }

  tick(): Frame {
    const simulation = this.running();
    const dead = simulation.tick().events.flatMap((event) => (event.kind === 'death' ? [event.unit] : []));
    return {
      tick: simulation.time,
      figures: this.camera.figuresOf(simulation.units.values()),
      deaths: this.camera.figuresOf(dead),
      objectives: simulation.objectives(),
    };
  }

  /** A still of a game under way, to show the settings before anyone plays. */
  demonstrate(): Frame {
    let frame = this.start(0);
    for (const action of DEMONSTRATION) {
      this.press(action);
      frame = this.tick();
      // Under other settings than those they were recorded with, the keys may pile pieces up to the top.
      if (action === 'hardDrop' && frame.figures.some((figure) => this.isHigh(figure))) break;
    }
    return { ...frame, deaths: [] };
  }

  private isHigh({ row, column, kind }: Frame['figures'][number]): boolean {
    return kind !== 'ghost' && row > 1.5 && row < 6.5 && column > -0.5 && column < this.scene.board.columns;
  }

  private running(): Simulation {
    if (!this.simulation) throw new Error('The preview has not been started.');
    return this.simulation;
  }
}
