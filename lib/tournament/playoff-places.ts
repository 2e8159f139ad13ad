/** A place in a group's table, both counted from one. */
export interface GroupPlace {
  group: number;
  place: number;
}

/**
 * Who gets each seed of the play-offs: all the winners, then all the runners-up, and so on. Each tier is turned or
 * mirrored so that entrants of one group meet again as late as can be.
 */
export function playoffPlaces(groupCount: number, advance: number, bracketSize: number): GroupPlace[] {
  const groups = Array.from({ length: groupCount }, (_, index) => index);
  const arrangements = groups.flatMap((shift) => [
    groups.map((index) => (index + shift) % groupCount),
    groups.map((index) => (groupCount - index + shift) % groupCount),
  ]);
  const lines = bracketLines(bracketSize);
  const linesTaken: number[][] = groups.map(() => []);
  const places: GroupPlace[] = [];

  for (let place = 1; place <= advance; place++) {
    const lineOf = (index: number): number => lines[(place - 1) * groupCount + index] ?? 0;
    // Two lines meet in the round of the highest bit in which they differ. One early rematch outweighs all later ones.
    const cost = (arrangement: number[]): number =>
      arrangement
        .flatMap((group, index) => linesTaken[group]?.map((line) => 1024 ** Math.clz32(line ^ lineOf(index))) ?? [])
        .reduce((sum, rematch) => sum + rematch, 0);
    const costs = arrangements.map(cost);
    const best = arrangements[costs.indexOf(Math.min(...costs))] ?? groups;
    best.forEach((group, index) => linesTaken[group]?.push(lineOf(index)));
    places.push(...best.map((group) => ({ group: group + 1, place })));
  }
  return places;
}

/** The line of the first round, from the top, on which each seed starts. */
function bracketLines(size: number): number[] {
  if (size === 1) return [0];
  const better = bracketLines(size / 2).map((line) => line * 2);
  return [...better, ...better.toReversed().map((line) => line + 1)];
}
