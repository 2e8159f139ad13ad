import { winsNeeded, type Rules } from './rules';
import type { Outcome } from './series';
import { otherSlot, SLOTS, type Pair } from './slot';

export interface GroupResult {
  sides: Pair<string>;
  outcome: Outcome;
  rules: Pick<Rules, 'bestOf' | 'playAll'>;
}

/** In the order in which they are tried, after matches won. */
export const TIE_BREAKS = ['headToHead', 'gameDifference', 'gamesWon', 'seed'] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

export interface Standing {
  entrantId: string;
  played: number;
  wins: number;
  gamesWon: number;
  gamesLost: number;
  /** What set it apart from those level with it on matches won. */
  tieBreak: TieBreak | null;
}

/**
 * A group's table, from first to last. `seeded` is its entrants, best seed first. Whenever a tie-break splits a tie,
 * those who are still level begin again with the matches among themselves. Entrants who withdrew come last.
 */
export function standingsOf(seeded: string[], results: GroupResult[], withdrawn: ReadonlySet<string>): Standing[] {
  const rows = seeded.map((entrantId) => tally(entrantId, results));

  function untie(level: Standing[]): Standing[] {
    if (level.length === 1) return level;
    const ids = new Set(level.map((row) => row.entrantId));
    const mutual = results.filter(({ sides }) => ids.has(sides.a) && ids.has(sides.b));
    const measures: Record<TieBreak, (row: Standing) => number> = {
      headToHead: (row) => tally(row.entrantId, mutual).wins,
      gameDifference: (row) => row.gamesWon - row.gamesLost,
      gamesWon: (row) => row.gamesWon,
      seed: (row) => -seeded.indexOf(row.entrantId),
    };
    for (const tieBreak of TIE_BREAKS) {
      const tiers = splitBy(level, measures[tieBreak]);
      if (tiers.length > 1) return tiers.flatMap((tier) => untie(tier.map((row) => ({ ...row, tieBreak }))));
    }
    return level;
  }
  return splitBy(rows, (row) => (withdrawn.has(row.entrantId) ? 0 : 1))
    .flatMap((part) => splitBy(part, (row) => row.wins))
    .flatMap(untie);
}

function tally(entrantId: string, results: GroupResult[]): Standing {
  const row: Standing = { entrantId, played: 0, wins: 0, gamesWon: 0, gamesLost: 0, tieBreak: null };
  for (const result of results) {
    const slot = SLOTS.find((candidate) => result.sides[candidate] === entrantId);
    if (!slot) continue;
    const score = countedScore(result);
    row.played++;
    if (result.outcome.winner === slot) row.wins++;
    row.gamesWon += score[slot];
    row.gamesLost += score[otherSlot(slot)];
  }
  return row;
}

/** A forfeit counts as a clean sweep, and a double forfeit as no games at all. */
function countedScore({ outcome, rules }: GroupResult): Pair<number> {
  if (!outcome.forfeit) return outcome.score;
  const sweep = rules.playAll ? rules.bestOf : winsNeeded(rules);
  return { a: outcome.winner === 'a' ? sweep : 0, b: outcome.winner === 'b' ? sweep : 0 };
}

/** Rows of equal measure together, the highest first. */
function splitBy(rows: Standing[], measure: (row: Standing) => number): Standing[][] {
  const measures = rows.map(measure);
  return [...new Set(measures)].sort((a, b) => b - a).map((value) => rows.filter((_, at) => measures[at] === value));
}
