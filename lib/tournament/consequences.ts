import type { Reply } from './refusal';
import type { Round } from './rounds';
import type { Pair } from './slot';

/** Another match whose sides a correction changes. Sides are given by name. */
export interface Consequence {
  matchId: string;
  round: Round;
  before: Pair<string | null>;
  after: Pair<string | null>;
  /** What is struck out there. */
  loses: 'nothing' | 'progress' | 'result';
}

/** Everything that follows from a correction. Sending `consent` back applies it, if it all still holds. */
export interface Preview {
  consequences: Consequence[];
  /** Null unless the title changes hands. */
  champion: { before: string | null; after: string | null } | null;
  consent: string;
}

/** A reply with a preview has changed nothing. */
export type MatchReply = Reply<{ preview?: Preview }>;
