/** Tells pages when to read a tournament or a match again. A client gives a `Subject` as its handshake's `auth`. */
export const TOURNAMENT_NAMESPACE = '/tournaments';

export interface Subject {
  tournamentId: string;
  /** Leaves out the changes that concern only other matches. */
  matchId?: string;
}

/** The one event, `changed`, carries this. */
export interface Changed {
  tournamentId: string;
  /** The matches that changed. Empty if the change may concern any of them. */
  matchIds: string[];
}
