import { refuse } from './refusal';
import type { World, WorldUnit } from './world';
import type { Box } from './xs/program';

export interface TriggerState {
  readonly looping: boolean;
  enabled: boolean;
  /** The game time at which it last became enabled. */
  since: number;
}

/** What a condition or an effect needs to know of the scenario around it. */
export interface TriggerContext {
  world: World;
  self: TriggerState;
  triggers: readonly TriggerState[];
  /** The compiled script-call boxes, by the condition or effect that holds them. */
  boxes: ReadonlyMap<object, Box>;
}

interface Filter {
  objectType?: number;
  objectClass?: number;
  objectCategory?: number;
  areaX1?: number;
  areaY1?: number;
  areaX2?: number;
  areaY2?: number;
}

export function required<Part, Field extends keyof Part & string>(part: Part, field: Field): NonNullable<Part[Field]> {
  return part[field] ?? refuse(`"${field}" is not set`);
}

export function unitsMatching(filter: Filter, owner: number, world: World): () => WorldUnit[] {
  const { objectType, areaX1 = 0, areaY1 = 0, areaX2 = Infinity, areaY2 = Infinity } = filter;
  if (filter.objectClass !== undefined || filter.objectCategory !== undefined) {
    world.machine.trap('choosing units by class or category is not modelled');
  }
  const matches = (unit: WorldUnit): boolean =>
    unit.owner === owner &&
    (objectType === undefined || unit.type === objectType) &&
    unit.x >= areaX1 &&
    unit.x < areaX2 + 1 &&
    unit.y >= areaY1 &&
    unit.y < areaY2 + 1;
  return () => [...world.units.values()].filter(matches);
}
