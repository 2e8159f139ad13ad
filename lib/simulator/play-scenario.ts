import { AppError } from '@/lib/app-error';
import type { Scenario } from '@/lib/scenario/scenario';
import type { Assumption } from './assumptions';
import { Simulation, type SimulationOptions } from './simulation';
import { noWork, type Work } from './work';
import type { WorldEvent, WorldUnit } from './world';

const EVENTS_KEPT = 1000;

export interface PlayOptions extends SimulationOptions {
  ticks: number;
  /** The unit types whose "select all" hotkeys are pressed just before a tick. The first tick is 1. */
  selections: ReadonlyMap<number, number[]>;
}

export interface PlayReport {
  ticks: number;
  variables: Record<string, number>;
  objectives: string[];
  work: { total: Work; lastTick: Work };
  assumptions: Assumption[];
  /** The latest ones only. */
  events: ({ tick: number } & WorldEvent)[];
  units: Readonly<WorldUnit>[];
}

export function playScenario(scenario: Scenario, { ticks, selections, ...options }: PlayOptions): PlayReport {
  const simulation = new Simulation(scenario, options);
  const work = { total: noWork(), lastTick: noWork() };
  const counts = Object.keys(work.total) as (keyof Work)[];
  const events: PlayReport['events'] = [];
  for (let tick = 1; tick <= ticks; tick++) {
    const types = selections.get(tick);
    if (types) press(simulation, types);
    const report = simulation.tick();
    work.lastTick = report.work;
    for (const count of counts) work.total[count] += report.work[count];
    for (const event of report.events) if (events.push({ tick, ...event }) > EVENTS_KEPT) events.shift();
  }
  return {
    ticks,
    variables: simulation.variables(),
    objectives: simulation.objectives(),
    work,
    assumptions: simulation.assumptions(),
    events,
    units: [...simulation.units.values()],
  };
}

/** A hotkey for a type that nobody has would do nothing, but it is surely a slip. */
function press(simulation: Simulation, types: number[]): void {
  const onMap = new Set(Array.from(simulation.units.values(), (unit) => unit.type));
  const missing = types.find((type) => !onMap.has(type));
  if (missing !== undefined) {
    throw new AppError('bad-input', `There is no unit of type ${missing} to select on tick ${simulation.time + 1}.`);
  }
  simulation.selectAll(...types);
}
