import { groupsOf } from '@/lib/tournament/groups';
import type { AppointedRole } from '@/lib/tournament/roles';
import { roundsOf } from '@/lib/tournament/rounds';
import { rulesOfRound, startOfRound } from '@/lib/tournament/settings';
import type { StaffMember, TournamentView } from '@/lib/tournament/views';
import type { Database } from '../db/open-database';
import {
  ENTRANT,
  loadForfeitRules,
  loadTournament,
  readEntrant,
  readSummary,
  SUMMARY,
  type StoredTournament,
} from './stored';

export async function getTournament(
  db: Database,
  id: string,
  { evenHidden = false } = {},
): Promise<TournamentView | null> {
  const tournament = await loadTournament(db, id, { evenHidden });
  if (!tournament) return null;
  const { settings, seeding, featuredId, featuredAt } = tournament;
  const where = { tournamentId: id };
  const entrantRows = await db.entrant.findMany({ where, include: ENTRANT });
  const matchRows = await db.match.findMany({ where, select: SUMMARY });

  const rounds = roundsOf(settings.format, seeding.length).map((round) => ({
    ...round,
    rules: rulesOfRound(settings, round.key),
    hasOwnRules: Boolean(settings.rounds[round.key]?.rules),
    startsAt: startOfRound(settings, round.key),
  }));
  const order = new Map(rounds.map(({ key }, index) => [key, index]));
  const matches = matchRows
    .map((row) => readSummary(row, settings))
    .sort(
      (a, b) =>
        (order.get(a.round) ?? 0) - (order.get(b.round) ?? 0) || (a.group ?? 0) - (b.group ?? 0) || a.number - b.number,
    );
  const entrants = entrantRows.map((row) => readEntrant(row, seeding)).sort((a, b) => a.seed - b.seed);
  const leavers = new Set(entrantRows.flatMap(({ id, leftGroups }) => (leftGroups ? id : [])));
  const hasForfeits = matches.some(({ group, forfeit }) => group !== null && forfeit);
  const forfeitRules = hasForfeits ? await loadForfeitRules(db, id) : null;
  return {
    id,
    version: tournament.version,
    standalone: tournament.standalone,
    name: tournament.name,
    description: tournament.description,
    listed: tournament.listed,
    status: tournament.status,
    signUpsOpen: tournament.signUpsOpen,
    format: settings.format,
    hostRule: settings.hostRule,
    teamSize: settings.teamSize,
    rules: settings.rules,
    rounds,
    staff: await loadStaff(db, tournament),
    entrants,
    matches,
    groups: groupsOf(matches, tournament, leavers, (matchId) => forfeitRules?.get(matchId)),
    championId: tournament.championId,
    featured: featuredId && featuredAt ? { matchId: featuredId, at: featuredAt.getTime() } : null,
    createdAt: tournament.createdAt.getTime(),
  };
}

async function loadStaff(db: Database, { id, ownerId }: StoredTournament): Promise<StaffMember[]> {
  const select = { name: true };
  const owner = ownerId && (await db.user.findUnique({ where: { id: ownerId }, select }));
  const rows = await db.staff.findMany({
    where: { tournamentId: id },
    include: { user: { select } },
    orderBy: { createdAt: 'asc' },
  });
  const appointed = rows.map(({ userId, user, role }) => ({ userId, name: user.name, role: role as AppointedRole }));
  return owner ? [{ userId: ownerId, name: owner.name, role: 'organiser' }, ...appointed] : appointed;
}
