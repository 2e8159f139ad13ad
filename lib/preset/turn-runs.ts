import type { Turn } from './preset';

/** The indexes of the turns, those of a parallel pair together. Of several marks in a row, the first counts. */
export function turnRuns(turns: readonly Turn[]): number[][] {
  const runs: number[][] = [];
  for (let index = 0; index < turns.length; index++) {
    runs.push(turns[index]?.parallel && turns[index + 1] ? [index, ++index] : [index]);
  }
  return runs;
}
