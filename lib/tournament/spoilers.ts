import { hasPlayoffs } from './format';
import { scoreOfGames } from './series';
import type { MatchSummary, MatchView, TournamentView } from './views';

/** In the query of a tournament's or a match's address. */
export const NO_SPOILERS = 'spoilers=hide';

/**
 * A match as it stood after `shown` games. Nothing tells whether more were played, or how it ended, until the viewer
 * asks for one game more than there are.
 */
export function matchWithoutSpoilers(view: MatchView, shown: number): MatchView {
  const games = view.games.slice(0, shown);
  const isAllShown = shown > view.games.length || (shown > 0 && shown === view.games.length && view.ruling === null);
  if (isAllShown) return { ...view, log: [] };
  const hasGames = ['playing', 'reported', 'disputed', 'finished'].includes(view.status);
  return {
    ...view,
    status: hasGames ? 'playing' : view.status,
    sides: {
      a: view.sides.a && { ...view.sides.a, withdrawn: false },
      b: view.sides.b && { ...view.sides.b, withdrawn: false },
    },
    games,
    score: scoreOfGames(games),
    claims: { a: null, b: null },
    dispute: null,
    ruling: null,
    outcome: null,
    log: [],
  };
}

/** Keeps the pairings that were known at the start, and nothing that a result decided. */
export function tournamentWithoutSpoilers(view: TournamentView): TournamentView {
  const opening = view.rounds.find(({ section }) => section === 'upper')?.key;
  const seeds = new Map(view.entrants.map(({ id, seed }) => [id, seed]));
  const hide = (match: MatchSummary): MatchSummary => {
    const isDrawn = match.group !== null || (match.round === opening && !hasPlayoffs(view.format));
    const status = isDrawn && match.status === 'bye' ? 'bye' : 'pending';
    const sides = isDrawn ? match.sides : { a: null, b: null };
    return { ...match, sides, status, score: { a: 0, b: 0 }, winner: null, forfeit: null };
  };
  return {
    ...view,
    championId: null,
    entrants: view.entrants.map((entrant) => ({ ...entrant, withdrawn: false })),
    matches: view.matches.map(hide),
    groups: view.groups.map(({ number, standings }) => ({
      number,
      standings: standings
        .map(({ entrantId }) => ({ entrantId, played: 0, wins: 0, gamesWon: 0, gamesLost: 0, tieBreak: null }))
        .sort((a, b) => (seeds.get(a.entrantId) ?? 0) - (seeds.get(b.entrantId) ?? 0)),
    })),
  };
}
