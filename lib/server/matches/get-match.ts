import { CAPTAINCY } from '@/lib/tournament/happening';
import { roundsOf } from '@/lib/tournament/rounds';
import { hostOf, outcomeOf } from '@/lib/tournament/series';
import { rulesOfRound } from '@/lib/tournament/settings';
import { pairOf } from '@/lib/tournament/slot';
import type { MatchView } from '@/lib/tournament/views';
import type { Database } from '../db/open-database';
import { listHappenings } from '../tournaments/list-happenings';
import {
  ENTRANT,
  HAPPENING,
  isId,
  readEntrant,
  readHappening,
  readSeries,
  readSummary,
  readTournament,
} from '../tournaments/stored';
import type { TournamentHub } from '../tournaments/tournament-hub';
import { syncDrafts } from './sync-drafts';

/** The match as it is now. Its next draft is opened on the way, if that is due. */
export async function getMatch(hub: TournamentHub, id: string): Promise<MatchView | null> {
  const stored = await getStoredMatch(hub.db, id);
  if (stored?.status !== 'ready' && stored?.status !== 'drafting') return stored;
  await syncDrafts(hub, id);
  return getStoredMatch(hub.db, id);
}

/** The match as it was last committed, without a look at its drafts. */
export async function getStoredMatch(db: Database, id: string, { evenHidden = false } = {}): Promise<MatchView | null> {
  const include = { tournament: true, happenings: { include: HAPPENING, orderBy: { seq: 'asc' } } } as const;
  const row = isId(id) ? await db.match.findUnique({ where: { id }, include }) : null;
  if (!row?.tournament || (row.tournament.hidden && !evenHidden)) return null;
  const { id: tournamentId, name, standalone, listed, settings, seeding, featuredId } = readTournament(row.tournament);
  const round = roundsOf(settings.format, seeding.length).find(({ key }) => key === row.round);
  if (!round) return null;

  const { group, number, origins, status, score, startsAt, sides } = readSummary(row, settings);
  const captaincy = standalone ? await listHappenings(db, tournamentId, { types: CAPTAINCY, order: 'asc' }) : [];
  const log = [...row.happenings.map(readHappening), ...captaincy].sort((one, other) => one.seq - other.seq);
  const pairs = [sides, ...log.flatMap((line) => line.sides ?? [])];
  const ids = [...new Set(pairs.flatMap(({ a, b }) => [a, b]))].filter((side) => side !== null);
  const entrants = await db.entrant.findMany({ where: { id: { in: ids } }, include: ENTRANT });
  const series = readSeries(row);
  const { revision, favourite, drafts, games, claims, dispute, ruling } = series;
  const rules = series.rules ?? rulesOfRound(settings, row.round);
  return {
    ...{ id, group, number, origins, status, score, startsAt },
    ...{ revision, favourite, drafts, games, claims, dispute, ruling },
    tournament: { id: tournamentId, name, standalone, listed },
    round,
    sides: pairOf((slot) => {
      const entrant = entrants.find((candidate) => candidate.id === sides[slot]);
      return entrant ? readEntrant(entrant, seeding) : null;
    }),
    rules,
    host: series.sides && hostOf(series, rules),
    outcome: outcomeOf(series),
    featured: featuredId === id,
    log,
    names: Object.fromEntries(entrants.map((entrant) => [entrant.id, entrant.name])),
  };
}
