import type { Format } from './format';
import type { Happening } from './happening';
import type { GroupPlace } from './playoff-places';
import type { Access, StaffRole } from './roles';
import type { Round } from './rounds';
import type { HostRule, Rules } from './rules';
import type { Outcome, Series, SeriesStatus } from './series';
import type { RoundRules } from './settings';
import type { Pair, Slot } from './slot';
import type { Standing } from './standings';

// The only doors to a tournament's public data. They are the same for every viewer, and hold no link of a captain's,
// and nothing from a draft but its id and, once it has finished, what it left.

export type TournamentStatus = 'setup' | 'running' | 'finished';

/** Why a match will not be played: a side has no opponent, or a second grand final turned out not to be needed. */
export type Idle = 'bye' | 'unneeded';
export type MatchStatus = SeriesStatus | Idle;

export const LIVE_STATUSES: MatchStatus[] = ['drafting', 'playing', 'reported', 'disputed'];
export const OPEN_STATUSES: MatchStatus[] = ['ready', ...LIVE_STATUSES];

/** Where a side that is not known yet will come from: a group, or by losing in a round of the upper bracket. */
export type Origin = GroupPlace | { upperRound: number };

export interface EntrantView {
  id: string;
  name: string;
  members: string[];
  seed: number;
  withdrawn: boolean;
  /** The name of the captain's account. */
  account: string | null;
  /** `invited`: a link has been made and not yet used. */
  captain: 'none' | 'invited' | 'present';
}

/** A match as lists and brackets show it. */
export interface MatchSummary {
  id: string;
  /** The round's key. */
  round: string;
  group: number | null;
  number: number;
  /** The entrants' ids. */
  sides: Pair<string | null>;
  origins: Partial<Pair<Origin>> | null;
  status: MatchStatus;
  score: Pair<number>;
  winner: Slot | null;
  forfeit: Outcome['forfeit'];
  /** Its own time, or else its round's. */
  startsAt: number | null;
}

export interface RoundView extends Round {
  rules: Rules;
  hasOwnRules: boolean;
  startsAt: number | null;
}

export interface StaffMember {
  userId: string;
  name: string;
  role: StaffRole;
}

export interface GroupView {
  number: number;
  standings: Standing[];
}

export interface TournamentView {
  id: string;
  /** Grows with every change. */
  version: number;
  /** It only holds a match that stands on its own. */
  standalone: boolean;
  name: string;
  description: string;
  listed: boolean;
  status: TournamentStatus;
  signUpsOpen: boolean;
  format: Format;
  hostRule: HostRule;
  teamSize: number;
  /** For every round without rules of its own. */
  rules: RoundRules;
  rounds: RoundView[];
  staff: StaffMember[];
  /** Best seed first. */
  entrants: EntrantView[];
  /** Round by round, as in `rounds`. */
  matches: MatchSummary[];
  groups: GroupView[];
  championId: string | null;
  featured: { matchId: string; at: number } | null;
  createdAt: number;
}

export interface MatchView
  extends
    Pick<MatchSummary, 'id' | 'group' | 'number' | 'origins' | 'status' | 'score' | 'startsAt'>,
    Pick<Series, 'revision' | 'favourite' | 'drafts' | 'games' | 'claims' | 'dispute' | 'ruling'> {
  /** For a match on its own, `name` is its title and may be empty. */
  tournament: Pick<TournamentView, 'id' | 'name' | 'standalone' | 'listed'>;
  round: Round;
  sides: Pair<EntrantView | null>;
  rules: Rules;
  /** Null until it is decided. */
  host: Slot | null;
  outcome: Outcome | null;
  featured: boolean;
  /** Oldest first. */
  log: Happening[];
  /** By id, of every entrant in the log, which after a correction includes some who are no longer in the match. */
  names: Record<string, string>;
}

/** A tournament, or a match on its own, in a list. */
export interface TournamentCard extends Pick<TournamentView, 'id' | 'name' | 'status' | 'signUpsOpen' | 'format'> {
  entrantCount: number;
  champion: string | null;
  /** Set for a match on its own. */
  match: { id: string; names: Pair<string>; status: MatchStatus } | null;
}

/** What a captain has to play next in one tournament. */
export interface NextMatch extends Pick<MatchSummary, 'id' | 'status' | 'startsAt' | 'group'> {
  tournament: MatchView['tournament'];
  round: Round;
  bestOf: number;
  playAll: boolean;
  opponent: string | null;
}

export function slotOf({ sides }: Pick<MatchView, 'sides'>, { entrantId }: Access): Slot | null {
  if (entrantId === null) return null;
  if (sides.a?.id === entrantId) return 'a';
  return sides.b?.id === entrantId ? 'b' : null;
}
