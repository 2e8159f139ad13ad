import type { StaffRole } from './roles';
import type { DraftKind, Rules } from './rules';
import type { Game, Leavings, Outcome, PlayedGame, Ruling } from './series';
import type { Pair, Slot } from './slot';

/** What changes a series. `applyEvent` folds them, so the log gives a match as it stood at any time. */
export type SeriesEvent =
  /** Both sides are known. `favourite` is the better seed. */
  | { type: 'ready'; sides: Pair<string>; favourite: Slot; toss: Slot }
  /** A correction elsewhere took a side away, and with it everything that had been played here. */
  | { type: 'voided' }
  | { type: 'rules'; rules: Rules }
  | { type: 'host'; host: Slot }
  | { type: 'draft-opened'; kind: DraftKind; draftId: string }
  | { type: 'draft-started'; kind: DraftKind }
  | { type: 'draft-finished'; kind: DraftKind; left: Leavings }
  | { type: 'redraft'; kind: DraftKind }
  | { type: 'reported'; by: Slot; number: number; game: Game }
  | { type: 'disputed'; by: Slot; number: number; reason: string }
  | { type: 'report-dropped'; number: number }
  | { type: 'game'; number: number; game: Game }
  /** Staff replaced the games and the ruling. It is `corrected` if the match had finished. */
  | { type: 'ruled' | 'corrected'; games: PlayedGame[]; ruling: Ruling | null; note: string }
  /** Follows the event that ended the match, or that changed how it ended. */
  | { type: 'result'; outcome: Outcome };

/** What concerns a match but not its series. */
export type MatchNote = { type: 'scheduled'; time: number | null } | { type: 'featured' };

export type TournamentEvent =
  | { type: 'started' | 'unstarted' | 'unfeatured' | 'playoffs-seeded' }
  | { type: 'champion'; entrantId: string | null }
  | { type: 'withdrew' | 'reinstated' | 'link-used' | 'captain-replaced'; entrantId: string };

export type HappeningEvent = SeriesEvent | MatchNote | TournamentEvent;

/** One line of the log. It never holds a secret. */
export interface Happening {
  seq: number;
  at: number;
  matchId: string | null;
  /** The ids of the match's entrants at the time, if both were known. */
  sides: Pair<string> | null;
  /** Set if staff caused it. The name is null if they had no account, or have deleted it. */
  by: { role: StaffRole; name: string | null } | null;
  event: HappeningEvent;
}

/** Who has come to act for an entrant. A match on its own shows these too, as it has no other log. */
export const CAPTAINCY: HappeningEvent['type'][] = ['link-used', 'captain-replaced'];

/** What a tournament's log page shows. The rest is on each match's own page. */
export const HEADLINES: HappeningEvent['type'][] = [
  'started',
  'unstarted',
  'playoffs-seeded',
  'champion',
  'withdrew',
  'reinstated',
  ...CAPTAINCY,
  'result',
  'ruled',
  'corrected',
  'voided',
  'disputed',
  'redraft',
  'scheduled',
  'featured',
];
