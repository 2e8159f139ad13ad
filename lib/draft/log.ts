import type { ClockRules } from '@/lib/preset/clock';
import type { Side } from '@/lib/preset/preset';

// These are the stored forms. Fields may be added to them, but what is here must stay readable.

/** What a draft is part of, such as a match. */
export interface Occasion {
  label: string;
  href: string;
}

/** What is fixed when a draft is created. */
export interface Setup {
  /** A reserved draft has the hash of each seat's one-use invitation. An open one seats whoever asks. */
  invitations: Record<Side, string> | null;
  /** Its occasion gives out the seats and appoints the referees. */
  managed?: true;
  /** Names that the captains cannot change. */
  fixedNames: Record<Side, string> | null;
  /** Absent if the creator did not say, which Captains Mode's JSON tells apart from false. */
  private?: boolean;
  /** The secret from which every random draw derives. */
  seed: string;
  /** The hash of the token in the referee's link. */
  refereeHash?: string;
  /** Takes the place of the preset's clock. */
  clock?: ClockRules;
  /** The seat that the server plays, in a practice draft. */
  bot?: Side;
  /** The two names in the order in which they were given, if a coin toss chose the host. */
  toss?: [string, string];
  /** The names of the options that were taken out of the preset for this draft. */
  removed?: string[];
  occasion?: Occasion;
  /** It was played on Captains Mode, and has no seed. This is a hash of what was imported. */
  imported?: string;
}

/** How a choice came about: named by the captain, drawn at their request, on a time-out, or by the server. */
export type Method = 'captain' | 'random' | 'timeout' | 'server';

/**
 * A `holder` is who a managed draft's occasion knows a captain or referee to be. A `node` is the server
 * process that a captain's connection came to or went from.
 */
export type SeatEntry = { at: number; side: Side } & (
  | { type: 'claimed'; name: string; tokenHash: string; holder?: string; node?: number }
  | { type: 'renamed'; name: string }
  | { type: 'left'; node?: number }
  | { type: 'returned'; node?: number }
  | { type: 'ready' }
  | { type: 'device-invited'; invitationHash: string }
  | { type: 'device-added'; tokenHash: string; invitationHash?: string }
  | { type: 'reissued'; by: string; invitationHash: string }
);

/** A turn of a draft that was played on Captains Mode. `offset` is in milliseconds since the start. */
export type PastEvent = { turn: number; offset: number } & (
  { type: 'choice'; option: string; method: Method } | { type: 'control' }
);

/** One line of a draft's log. `at` is in epoch milliseconds. `by` is a referee's name, empty if they gave none. */
export type Entry =
  | SeatEntry
  | ({ at: number } & (
      | { type: 'chose'; turn: number; option: string; method: Method; by?: string }
      | { type: 'control'; turn: number }
      | { type: 'appointed'; holder: string; name: string; tokenHash: string }
      | { type: 'dismissed'; holder: string }
      | { type: 'paused'; by: string }
      | { type: 'resumed'; by: string }
      | { type: 'time-added'; by: string; seconds: number }
      | { type: 'undone'; by: string; /** How many events are left. */ keep: number }
      | { type: 'aborted'; by: string; reason: string }
      | { type: 'outage'; /** What the clock is given back. */ ms: number }
      | { type: 'imported'; startedAt: number; names: Record<Side, string | null>; events: PastEvent[] }
    ));
