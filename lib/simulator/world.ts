import { GAIA, type Point, type Scenario, type Unit } from '@/lib/scenario/scenario';
import { Attribute } from '@/lib/scenario/trigger-parts';
import type { Assumption } from './assumptions';
import { refuse } from './refusal';
import type { Machine } from './xs/machine';

const VARIABLE_COUNT = 256;
const MAX_UNITS = 200_000;
const HAWK = 96;
const FLAME = 939;

export interface WorldUnit extends Unit {
  /** Absent until a trigger sets it. */
  stance?: number;
  deletable: boolean;
  selectable: boolean;
}

/** What the player would see or hear happen, as opposed to what stays on the map. */
export type WorldEvent =
  | { kind: 'sound'; name: string }
  | { kind: 'chat' | 'instructions'; text: string }
  | { kind: 'death'; unit: Readonly<WorldUnit>; leavesCorpse: boolean }
  | { kind: 'victory'; player: number; won: boolean };

/** The state that triggers and scripts act on. Units never move or fight by themselves. */
export class World {
  /** Game seconds, which is also the number of trigger passes. */
  time = 0;
  readonly units = new Map<number, WorldUnit>();
  readonly selection = new Set<number>();
  readonly assumed = new Set<Assumption>();
  readonly playerCount: number;
  /** Of the current tick. */
  events: WorldEvent[] = [];
  private readonly variables = new Int32Array(VARIABLE_COUNT);
  private readonly attributes = new Map<string, number>();
  private readonly mapSize: number;
  private nextUnitId = 0;

  constructor(
    scenario: Scenario,
    readonly machine: Machine,
    readonly random: (limit: number) => number,
    private readonly without?: Assumption,
  ) {
    this.mapSize = scenario.map.size;
    this.playerCount = scenario.players.length;
    for (const unit of scenario.units) {
      if (this.units.has(unit.id)) machine.trap(`two units have the id ${unit.id}`);
      this.add(unit);
    }
  }

  /** Notes that the run relies on this, and tells whether it holds. */
  assumes(assumption: Assumption): boolean {
    this.assumed.add(assumption);
    return assumption !== this.without;
  }

  variable(id: number): number {
    return this.variables[id] ?? refuse(`there is no trigger variable ${id}`);
  }

  setVariable(id: number, value: number): void {
    this.variable(id);
    if ((value | 0) !== value) this.machine.trap(`${value} does not fit a trigger variable`);
    this.variables[id] = value;
  }

  attribute(player: number, type: number, attribute: number): number | undefined {
    return this.attributes.get(`${player} ${type} ${attribute}`);
  }

  setAttribute(player: number, type: number, attribute: number, value: number): void {
    this.checkPlayer(player);
    if (attribute === Attribute.speed && value === 0) this.assumed.add('zero-speed-holds');
    this.attributes.set(`${player} ${type} ${attribute}`, value);
  }

  /** Undefined only in lenient runs, and in those where a scenario may lose a unit through no fault of its own. */
  unit(id: number): WorldUnit | undefined {
    const unit = this.units.get(id);
    if (!unit && !this.without) this.machine.trap(`there is no unit ${id}`);
    return unit;
  }

  create(type: number, owner: number, { x, y }: Point): number {
    if (type < 0) refuse(`there is no unit type ${type}`);
    if (this.units.size >= MAX_UNITS) refuse(`the map already holds ${MAX_UNITS} units`);
    const id = this.nextUnitId;
    this.machine.work.unitChanges++;
    this.add({ id, type, owner, x, y, rotation: 0 });
    return id;
  }

  replace(unit: WorldUnit, type: number, owner: number): void {
    this.machine.work.unitChanges++;
    unit.type = type;
    this.give(unit, owner);
    if (this.assumes('replace-keeps-id')) return;
    this.remove(unit);
    this.add({ ...unit, id: this.nextUnitId });
  }

  select(units: WorldUnit[]): void {
    this.selection.clear();
    for (const { id } of units) this.selection.add(id);
    const silenced = units.some(({ owner, type }) => this.attribute(owner, type, Attribute.selectionSound) === -1);
    if (silenced && !this.assumes('silent-selection')) this.events.push({ kind: 'sound', name: 'selection' });
  }

  order(unit: WorldUnit, to: Point): void {
    if (this.attribute(unit.owner, unit.type, Attribute.speed) !== 0) this.machine.trap('walking is not modelled');
    else if (!this.assumes('zero-speed-holds')) this.move(unit, to);
  }

  move(unit: WorldUnit, to: Point): void {
    this.checkOnMap(to);
    this.machine.work.unitChanges++;
    unit.x = to.x;
    unit.y = to.y;
  }

  give(unit: WorldUnit, owner: number): void {
    this.checkPlayer(owner);
    const selected = owner !== unit.owner && this.selection.has(unit.id);
    if (selected && this.assumes('owner-change-deselects')) this.selection.delete(unit.id);
    unit.owner = owner;
  }

  remove(unit: WorldUnit): void {
    this.machine.work.unitChanges++;
    this.units.delete(unit.id);
    this.selection.delete(unit.id);
  }

  kill(unit: WorldUnit): void {
    if (unit.type === FLAME && !this.assumes('flames-go-out')) return;
    this.remove(unit);
    if (unit.type === HAWK && !this.assumes('hawks-explode')) return;
    const leavesCorpse = this.attribute(unit.owner, unit.type, Attribute.corpse) !== -1 || !this.assumes('no-corpses');
    this.events.push({ kind: 'death', unit, leavesCorpse });
  }

  checkPlayer(player: number): void {
    if (player < GAIA || player > this.playerCount) this.machine.trap(`player ${player} is not in the game`);
  }

  private checkOnMap({ x, y }: Point): void {
    const onMap = x >= 0 && y >= 0 && x < this.mapSize && y < this.mapSize;
    if (!onMap) this.machine.trap(`a unit at (${x}, ${y}) is off the map, which crashes the game`);
  }

  private add({ id, type, owner, x, y, rotation }: Unit): void {
    this.checkPlayer(owner);
    this.checkOnMap({ x, y });
    this.units.set(id, { id, type, owner, x, y, rotation, deletable: true, selectable: true });
    this.nextUnitId = Math.max(this.nextUnitId, id + 1);
  }
}
