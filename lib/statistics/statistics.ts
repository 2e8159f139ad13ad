import type { Pictured } from '@/lib/art/picture-source';
import type { Round } from '@/lib/tournament/rounds';
import type { DraftKind } from '@/lib/tournament/rules';

/** What became of one map or civilisation. The first four count drafts, the rest games. */
export interface OptionCounts {
  option: Pictured;
  offered: number;
  picked: number;
  banned: number;
  sniped: number;
  /** A civilisation counts once for each side that played it. */
  played: number;
  /** Of those, the games that it could win or lose: for a civilisation no mirror, for a map one side's own pick. */
  decided: number;
  won: number;
}

export interface KindStatistics {
  drafts: number;
  /** The games in which a map, or a civilisation, was recorded. */
  games: number;
  /** The most contested first. */
  options: OptionCounts[];
}

export interface Statistics extends Record<DraftKind, KindStatistics> {
  tournament: { id: string; name: string; listed: boolean };
  rounds: Round[];
  /** The key of the round that was counted, or null for all. */
  round: string | null;
  games: number;
}

export const RATES = ['pick', 'ban', 'win'] as const;
export type Rate = (typeof RATES)[number];

export function sampleOf(counts: OptionCounts, rate: Rate): { count: number; of: number } {
  if (rate === 'win') return { count: counts.won, of: counts.decided };
  return { count: rate === 'pick' ? counts.picked : counts.banned, of: counts.offered };
}

/** Null where there is nothing to divide by. */
export function rateOf(counts: OptionCounts, rate: Rate): number | null {
  const { count, of } = sampleOf(counts, rate);
  return of > 0 ? count / of : null;
}

/** Wilson's 95% interval, which stays honest for the handful of games that most tournaments have. */
export function likelyRange(count: number, of: number): [low: number, high: number] {
  const z2 = 1.96 ** 2;
  const centre = (count + z2 / 2) / (of + z2);
  const half = Math.sqrt(z2 * ((count * (of - count)) / of + z2 / 4)) / (of + z2);
  return [Math.max(0, centre - half), Math.min(1, centre + half)];
}

export function statisticsPath(tournamentId: string): string {
  return `/tournament/${tournamentId}/statistics`;
}
