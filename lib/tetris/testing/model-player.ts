import type { Action } from '../layout';
import type { Model } from './model';
import { type Board, cellsOf, type Falling, isFull } from './model-board';

/** A position, with the way to it. */
type Step = { at: Falling; key?: Action; before?: Step };

const MOVES: Action[] = ['clockwise', 'anticlockwise', 'left', 'right', 'softDrop'];

/**
 * Gives a function that chooses the next key. It finds every place that the piece can reach, by tucks and spins too,
 * and heads for the best, with a taste for what random keys never achieve. It only supplies keys, so it may look into the
 * model.
 */
export function skilledPlayer(model: Model) {
  let route: Step[] = [];
  return (): Action => {
    const { board, falling } = model;
    if (!route[0] || codeOf(route[0].at) !== codeOf(falling)) route = routeTo(bestPlace(board, falling));
    route.shift();
    return route[0]?.key ?? 'hardDrop';
  };
}

function codeOf({ piece, turns, row, column, kick }: Falling) {
  const spin = piece !== 'T' || kick === undefined ? 0 : kick === 4 ? 2 : 1;
  return (((row + 8) * 24 + column + 4) * 4 + turns) * 3 + spin;
}

function bestPlace(board: Board, from: Falling) {
  const steps: Step[] = [{ at: from }];
  const found = new Set([codeOf(from)]);
  let best = { step: steps[0], merit: -Infinity };
  for (const step of steps) {
    const merit = board.below(step.at) ? -Infinity : meritOf(board, step.at);
    if (merit > best.merit) best = { step, merit };
    for (const key of MOVES) {
      const at = board.moved(step.at, key);
      if (!at || found.has(codeOf(at))) continue;
      found.add(codeOf(at));
      steps.push({ at, key, before: step });
    }
  }
  return best.step;
}

/** The last descent is left to the hard drop. */
function routeTo(end: Step) {
  const route = [end];
  while (route[0].before) route.unshift(route[0].before);
  while (route.at(-1)!.key === 'softDrop') route.pop();
  return route;
}

function meritOf(board: Board, at: Falling) {
  const rest = board.with(at).filter((row) => !isFull(row));
  const cleared = board.rows.length - rest.length;
  const heights = new Array<number>(board.width).fill(0);
  let holes = 0;
  for (let row = 0; row < rest.length; row++) {
    for (let column = 0; column < board.width; column++) {
      if (rest[row][column]) heights[column] ||= rest.length - row;
      else if (heights[column] > 0) holes++;
    }
  }
  const roughness = heights.slice(1).reduce((sum, height, left) => sum + Math.abs(height - heights[left]), 0);
  const depth = cellsOf(at).reduce((sum, { row }) => sum + row, 0) / 4;
  const spin = board.spinOf(at) === 'none' ? 0 : 40 + 100 * cleared;
  const perfect = heights.every((height) => height === 0) ? 100 : 0;
  return 2 * depth - roughness - 8 * holes + 3 * cleared ** 2 + spin + perfect;
}
