import type { Move } from '@/lib/draft/replay';
import { marginOf } from './margin';
import { stepsBehind, type Model, type Step } from './model';
import { after, allows, openSteps, simplify, startOf, stockOf, type Position } from './position';

/** Choices that lead to an empty turn, a proof that the target is never empty, or neither so far. */
type Outcome = Move[] | 'safe' | 'stopped';

export type Search = (shouldStop: () => boolean) => Outcome;

/**
 * A depth-first search for choices that empty the target, or any step on the way to it. It plays only the steps that
 * bear on the target, the most harmful choice first. Run again after a stop, it skips what it has already cleared.
 */
export function searchFor(target: Step, { kinds, steps }: Model): Search {
  const cleared = new Set<string>();
  let start: Position | undefined;

  function explore(reached: Position, shouldStop: () => boolean): Outcome {
    const { position, key } = simplify(reached);
    if (cleared.has(key)) return 'safe';
    if (shouldStop()) return 'stopped';

    const open = openSteps(position).map((step) => ({
      step,
      legal: position.groups.filter((group) => allows(position, step, group)),
    }));
    const empty = open.filter(({ legal }) => legal.length === 0);
    if (empty.length === open.length || empty.some(({ step }) => step.turn.executor === 'none')) return [];

    const branches = [];
    for (const { step, legal } of open) {
      if (step === target) continue;
      for (const group of legal) {
        // One position can have thousands of branches, if each option has a category of its own.
        if (shouldStop()) return 'stopped';
        const next = after(position, step, group);
        const margin = marginOf(next, target);
        if (margin <= 0) branches.push({ step, group, next, margin });
      }
    }
    // Among equals, leave the target's options to the steps that can take them from it.
    branches.sort((a, b) => a.margin - b.margin || stockOf(a.group, target) - stockOf(b.group, target));

    for (const { step, group, next } of branches) {
      const outcome = explore(next, shouldStop);
      if (outcome === 'stopped') return outcome;
      if (outcome !== 'safe') return [{ turn: step.index, option: group.options[0] }, ...outcome];
    }
    cleared.add(key);
    return 'safe';
  }

  return (shouldStop) => explore((start ??= startOf(kinds, stepsBehind(target, steps))), shouldStop);
}
