import type { Side } from '@/lib/preset/preset';

// These are the stored forms. Fields may be added to them, but what is here must stay readable.

/** What is fixed when a draft is created. */
export interface Setup {
  /** A reserved draft has the hash of each seat's one-use invitation. An open one seats whoever asks. */
  invitations: Record<Side, string> | null;
  /** Names that the captains cannot change. */
  fixedNames: Record<Side, string> | null;
  /** Absent if the creator did not say, which Captains Mode's JSON tells apart from false. */
  private?: boolean;
  /** The secret from which every random draw derives. */
  seed: string;
}

/** How a choice came about: named by the captain, drawn at their request, on a time-out, or by the server. */
export type Method = 'captain' | 'random' | 'timeout' | 'server';

/** One line of a draft's log. `at` is in epoch milliseconds. */
export type Entry = { at: number } & (
  | { type: 'claimed'; side: Side; name: string; tokenHash: string }
  | { type: 'renamed'; side: Side; name: string }
  | { type: 'left'; side: Side }
  | { type: 'returned'; side: Side }
  | { type: 'ready'; side: Side }
  | { type: 'chose'; turn: number; option: string; method: Method }
  | { type: 'control'; turn: number }
);
