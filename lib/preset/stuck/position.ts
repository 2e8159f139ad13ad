import { spends, type Kind, type Limit, type Step } from './model';

/** Options of one kind that every turn still to come treats alike, so that trying one of them tries them all. */
export interface Group {
  kind: Kind;
  options: string[];
  /** By turn index. For a pick or ban, 1 while the option is legal; for a snipe or steal, the copies to take. */
  stock: number[];
}

/** As much of a draft as its future depends on. */
export interface Position {
  /** The steps not yet taken, in turn order. */
  left: Step[];
  groups: Group[];
  /** By limit, then turn index: how many more choices it allows, as that turn's chooser counts. */
  room: number[][];
}

export function startOf(kinds: Kind[], left: Step[]): Position {
  const room: number[][] = [];
  for (const step of left) {
    for (const { id, max } of step.limits) (room[id] ??= [])[step.index] = max;
  }
  const groups = kinds.map((kind): Group => {
    const stock: number[] = [];
    for (const step of left) stock[step.index] = Number(!step.takes && step.offers.has(kind));
    return { kind, options: kind.options, stock };
  });
  return { left, groups, room };
}

export function stockOf(group: Group, step: Step): number {
  return group.stock[step.index] ?? 0;
}

/** Infinite for a limit that does not bind the step. */
export function roomOf({ room }: Position, limit: Limit, step: Step): number {
  return room[limit.id]?.[step.index] ?? Infinity;
}

export function allows(position: Position, step: Step, group: Group): boolean {
  return stockOf(group, step) > 0 && group.kind.limits.every((limit) => roomOf(position, limit, step) > 0);
}

export function openSteps({ left }: Position): Step[] {
  const [first, second] = left;
  return left.slice(0, second && second.index === first?.partner ? 2 : 1);
}

/** The position after `step` has chosen the first option of `group`. */
export function after(position: Position, step: Step, group: Group): Position {
  const left = position.left.filter((other) => other !== step);
  const { kind } = group;
  const stock = [...group.stock];
  for (const other of left) {
    const effect = other.offers.has(kind) && step.effects[other.index];
    if (effect) stock[other.index] = Math.max(0, stockOf(group, other) + (effect === 'supplies' ? 1 : -1));
  }

  const room = [...position.room];
  for (const limit of kind.limits) {
    const row = (room[limit.id] = [...(room[limit.id] ?? [])]);
    for (const other of left) {
      if (spends(step, limit, other)) row[other.index] = Math.max(0, roomOf(position, limit, other) - 1);
    }
  }

  const groups = position.groups.filter((other) => other !== group);
  if (group.options.length > 1) groups.push({ ...group, options: group.options.slice(1) });
  groups.push({ kind, options: group.options.slice(0, 1), stock });
  return { left, groups, room };
}

/** Joins the groups that have become alike. Positions with the same key have the same future, but for names. */
export function simplify(position: Position): { position: Position; key: string } {
  const { left } = position;
  const byKind = new Map<Kind, Map<string, Group>>();
  for (const group of position.groups) {
    const joined = byKind.get(group.kind) ?? new Map<string, Group>();
    byKind.set(group.kind, joined);
    const look = left.map((step) => stockOf(group, step)).join();
    const twin = joined.get(look);
    joined.set(look, twin ? { ...twin, options: [...twin.options, ...group.options] } : group);
  }

  const parts = [...byKind].map(([{ shape, limits }, joined]) => {
    const room = limits.map((limit) => left.map((step) => roomOf(position, limit, step)));
    const stocks = [...joined].map(([look, { options }]) => `${look}*${options.length}`).sort();
    return `${shape} ${room.join()} ${stocks.join(' ')}`;
  });
  return {
    position: { ...position, groups: [...byKind.values()].flatMap((joined) => [...joined.values()]) },
    key: `${left.length} ${left[0]?.index} ${parts.sort().join(';')}`,
  };
}
