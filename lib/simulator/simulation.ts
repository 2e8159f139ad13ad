import { AppError } from '@/lib/app-error';
import type { Scenario } from '@/lib/scenario/scenario';
import { ASSUMPTIONS, type Assumption } from './assumptions';
import { compilePanel } from './objectives';
import { seededRandom } from './random';
import { located } from './refusal';
import { TriggerLoop } from './trigger-loop';
import type { Work } from './work';
import { World, type WorldEvent, type WorldUnit } from './world';
import { UNIT_FUNCTIONS, worldBuiltIns } from './world-built-ins';
import { Machine } from './xs/machine';
import { Program } from './xs/program';

const LOCAL_PLAYER = 1;

export interface SimulationOptions {
  /** Decides chance conditions and XS's random numbers. */
  seed?: number;
  /** Guess where strict runs refuse. Only for running other people's scenarios. */
  lenient?: boolean;
  /** The XS file that the scenario expects on disk. */
  script?: { name: string; text: string };
  /** An assumed behaviour to switch off, to see what a game without it would do. */
  without?: Assumption;
}

export interface TickReport {
  work: Work;
  events: readonly WorldEvent[];
}

/** A scenario being played by player 1. Faults are thrown as `AppError`, after which it cannot go on. */
export class Simulation {
  /** The objectives panel as it reads now: one text for each objective, top to bottom. */
  readonly objectives: () => string[];
  private readonly world: World;
  private readonly loop: TriggerLoop;
  private ended = false;

  constructor(
    private readonly scenario: Scenario,
    { seed = 0, lenient = false, script, without }: SimulationOptions = {},
  ) {
    if (scenario.externalScript && !script) {
      const name = JSON.stringify(scenario.externalScript.name);
      throw new AppError('bad-input', `This scenario needs its script file ${name}, which was not given.`);
    }
    try {
      const machine = new Machine(lenient);
      this.world = new World(scenario, machine, seededRandom(seed), without);
      const program = new Program(machine, worldBuiltIns(this.world));
      if (script) program.addFile(script.name, script.text);
      this.loop = new TriggerLoop(scenario, this.world, program);
      this.objectives = compilePanel(scenario, this.loop.states, this.world);
      if (program.embedded && !this.world.assumes('embedded-script')) program.halted = true;
      if (UNIT_FUNCTIONS.some((name) => program.names(name)) && !this.world.assumes('unit-functions')) {
        program.halted = true;
      }
      program.runMain();
    } catch (error) {
      throw located(error, 'The scenario');
    }
  }

  /** The number of ticks run, which is the game time in seconds. */
  get time(): number {
    return this.world.time;
  }

  /** The living units by id. This is a live view, not a copy. */
  get units(): ReadonlyMap<number, Readonly<WorldUnit>> {
    return this.world.units;
  }

  /** Replaces the selection with these units, which the player must own. */
  select(...unitIds: number[]): void {
    const refused = unitIds.find((id) => !canSelect(this.units.get(id)));
    if (refused !== undefined) throw new AppError('bad-input', `Player 1 owns no selectable unit ${refused}.`);
    this.world.select(unitIds.flatMap((id) => this.world.units.get(id) ?? []));
  }

  /** Presses the "select all" hotkeys of these unit types together. They do nothing if the player owns none. */
  selectAll(...types: number[]): void {
    const ids: number[] = [];
    for (const unit of this.units.values()) if (canSelect(unit) && types.includes(unit.type)) ids.push(unit.id);
    if (ids.length > 0) this.select(...ids);
  }

  /** Runs one game second: one pass over the triggers. */
  tick(): TickReport {
    const { world } = this;
    world.time++;
    if (!this.ended) this.loop.pass();
    if (world.time === 1 && !this.scenario.conquest && !world.assumes('no-automatic-victory')) {
      this.ended = true;
      world.events.push({ kind: 'victory', player: LOCAL_PLAYER, won: true });
    }
    const report = { work: world.machine.endTick(), events: world.events };
    world.events = [];
    return report;
  }

  /** The named trigger variables. */
  variables(): Record<string, number> {
    return Object.fromEntries(this.scenario.variables.map(({ id, name }) => [name, this.world.variable(id)]));
  }

  /** What the scenario set this attribute of a player's unit type to, if anything. */
  attribute(player: number, type: number, attribute: number): number | undefined {
    return this.world.attribute(player, type, attribute);
  }

  /** The unconfirmed engine behaviours that this run has relied on so far. */
  assumptions(): Assumption[] {
    return ASSUMPTIONS.filter((assumption) => this.world.assumed.has(assumption));
  }
}

function canSelect(unit: Readonly<WorldUnit> | undefined): boolean {
  return unit?.owner === LOCAL_PLAYER && unit.selectable;
}
