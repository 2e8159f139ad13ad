import { mayPrecede, spends, type Kind, type Step } from './model';
import { allows, roomOf, stockOf, type Group, type Position } from './position';

/**
 * By how many choices the steps before the target fall short of emptying it, even if each does its worst. Above zero
 * this proves that the target will have an option. Otherwise it proves nothing, but lower is more promising.
 */
export function marginOf(position: Position, target: Step): number {
  const before = position.left.filter((step) => mayPrecede(step, target));
  return target.takes ? copiesToSpare(position, target, before) : choicesShort(position, target, before);
}

function copiesToSpare({ groups }: Position, target: Step, before: Step[]): number {
  let copies = groups.reduce((sum, group) => sum + group.options.length * stockOf(group, target), 0);
  for (const step of before) {
    const effect = step.effects[target.index];
    const shared = (kind: Kind): boolean => target.offers.has(kind);
    if (effect === 'removes' && [...step.offers].some(shared)) copies--;
    if (effect === 'supplies' && isAwaited(step, target) && [...step.offers].every(shared)) copies++;
  }
  return copies;
}

/**
 * A captain waits for the other turn of their pair, and if that is an empty pick, its own check finds it. Two steals
 * could each count on the other while both are empty.
 */
function isAwaited(step: Step, target: Step): boolean {
  return step.partner !== target.index || (!step.takes && target.turn.executor !== 'none');
}

/** Each kind must be closed, by blocking all its options or by filling a limit, and a choice works on one kind only. */
function choicesShort(position: Position, target: Step, before: Step[]): number {
  const legal = new Map<Kind, Group[]>();
  for (const group of position.groups) {
    if (allows(position, target, group)) legal.set(group.kind, [...(legal.get(group.kind) ?? []), group]);
  }

  const helpers = new Set<Step>();
  let needed = 0;
  for (const [kind, groups] of legal) {
    let cheapest = Infinity;
    const consider = (cost: number, helps: (step: Step) => boolean): void => {
      const able = before.filter(helps);
      if (able.length < cost) return;
      cheapest = Math.min(cheapest, cost);
      for (const step of able) helpers.add(step);
    };
    consider(
      groups.reduce((sum, { options }) => sum + options.length, 0),
      (step) => step.effects[target.index] === 'blocks' && groups.some((group) => allows(position, step, group)),
    );
    for (const limit of kind.limits) {
      // A limit counts its category in every pool, and so other kinds too.
      const counting = position.groups.filter((group) => group.kind.limits.includes(limit));
      consider(
        roomOf(position, limit, target),
        (step) => spends(step, limit, target) && counting.some((group) => allows(position, step, group)),
      );
    }
    if (cheapest === Infinity) return Infinity;
    needed += cheapest;
  }
  return needed - helpers.size;
}
