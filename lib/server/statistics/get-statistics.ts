import { setImmediate as breathe } from 'node:timers/promises';
import type { Statistics } from '@/lib/statistics/statistics';
import { Tally } from '@/lib/statistics/tally';
import { roundsOf } from '@/lib/tournament/rounds';
import { DRAFT_KINDS } from '@/lib/tournament/rules';
import type { Database } from '../db/open-database';
import { inPieces } from '../tournaments/in-pieces';
import { loadTournament, readSeries } from '../tournaments/stored';
import type { TournamentHub } from '../tournaments/tournament-hub';
import { countedDrafts } from './counted-drafts';

/**
 * Counts the matches as they stand now, so a correction or a redraft shows at once. Null if there is no such tournament
 * or round. Visitors who come together queue up, so that each draft is read once.
 */
export function getStatistics(hub: TournamentHub, id: string, round: string | null): Promise<Statistics | null> {
  return hub.inTurn(`statistics:${id}`, () => count(hub.db, id, round));
}

async function count(db: Database, id: string, round: string | null): Promise<Statistics | null> {
  const tournament = await loadTournament(db, id);
  if (!tournament) return null;
  const rounds = roundsOf(tournament.settings.format, tournament.seeding.length);
  if (round !== null && !rounds.some(({ key }) => key === round)) return null;

  const where = { tournamentId: id, round: round ?? undefined, series: { not: null } };
  const tallies = { map: new Tally('map'), civ: new Tally('civ') };
  let games = 0;
  const all = await db.match.findMany({ where, select: { id: true } });
  await breathe();
  await inPieces(all, async (piece) => {
    const ids = piece.map((match) => match.id);
    const matches = (await db.match.findMany({ where: { id: { in: ids } }, select: { series: true } })).map(readSeries);
    const draftIds = matches.flatMap(({ drafts }) => DRAFT_KINDS.flatMap((kind) => drafts[kind]?.id ?? []));
    await breathe();
    const drafts = await countedDrafts(db, draftIds);
    for (const series of matches) {
      games += series.games.length;
      for (const kind of DRAFT_KINDS) tallies[kind].add(series, drafts.get(series.drafts[kind]?.id ?? ''));
    }
  });
  const { name, listed } = tournament;
  return {
    tournament: { id, name, listed },
    rounds,
    round,
    games,
    map: tallies.map.result(),
    civ: tallies.civ.result(),
  };
}
