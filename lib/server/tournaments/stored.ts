import type { Happening, HappeningEvent } from '@/lib/tournament/happening';
import type { StaffRole } from '@/lib/tournament/roles';
import type { Rules } from '@/lib/tournament/rules';
import { NEW_SERIES, openDraftId, outcomeOf, scoreOfGames, statusOf, type Series } from '@/lib/tournament/series';
import { startOfRound, type Settings } from '@/lib/tournament/settings';
import type { Slot } from '@/lib/tournament/slot';
import type { EntrantView, Idle, MatchStatus, MatchSummary, TournamentStatus } from '@/lib/tournament/views';
import type { Match, Prisma, Tournament } from '@/prisma/generated/client';
import type { Database } from '../db/open-database';

// How rows are read and written. Their JSON was checked before it was stored.

export type StoredTournament = Omit<Tournament, 'settings' | 'seeding' | 'status'> & {
  settings: Settings;
  seeding: string[];
  status: TournamentStatus;
};

export function readTournament(row: Tournament): StoredTournament {
  const status = row.status as TournamentStatus;
  return { ...row, status, settings: JSON.parse(row.settings), seeding: JSON.parse(row.seeding) };
}

/** Ids come from addresses, and PostgreSQL refuses to look for text that holds a NUL. */
export function isId(id: string): boolean {
  return /^[A-Za-z]{1,40}$/.test(id);
}

/** One that an administrator has hidden is not found, unless it is asked for. */
export async function loadTournament(
  db: Database,
  id: string,
  { evenHidden = false } = {},
): Promise<StoredTournament | null> {
  const row = isId(id) ? await db.tournament.findUnique({ where: { id } }) : null;
  return row && (evenHidden || !row.hidden) ? readTournament(row) : null;
}

export function readSeries({ series }: Pick<Match, 'series'>): Series {
  return series ? JSON.parse(series) : NEW_SERIES;
}

/** The rules of each forfeited group match, by its id. */
export async function loadForfeitRules(db: Database, tournamentId: string): Promise<Map<string, Rules | null>> {
  const where = { tournamentId, groupNumber: { not: null }, forfeit: { not: null } };
  const rows = await db.match.findMany({ where, select: { id: true, series: true } });
  return new Map(rows.map((row) => [row.id, readSeries(row).rules]));
}

export function seriesColumns(
  series: Series,
  idle: Idle | null,
): Pick<Match, 'series' | 'status' | 'scoreA' | 'scoreB' | 'winner' | 'forfeit' | 'openDraftId'> {
  const outcome = outcomeOf(series);
  const score = outcome?.score ?? scoreOfGames(series.games);
  return {
    series: series === NEW_SERIES ? null : JSON.stringify(series),
    status: idle ?? statusOf(series),
    scoreA: score.a,
    scoreB: score.b,
    winner: outcome?.winner ?? null,
    forfeit: outcome?.forfeit ?? null,
    openDraftId: openDraftId(series),
  };
}

export const SUMMARY = {
  id: true,
  round: true,
  groupNumber: true,
  number: true,
  origins: true,
  aId: true,
  bId: true,
  scheduledAt: true,
  status: true,
  scoreA: true,
  scoreB: true,
  winner: true,
  forfeit: true,
} as const satisfies Prisma.MatchSelect;

export function readSummary(row: Pick<Match, keyof typeof SUMMARY>, settings: Settings): MatchSummary {
  return {
    id: row.id,
    round: row.round,
    group: row.groupNumber,
    number: row.number,
    sides: { a: row.aId, b: row.bId },
    origins: row.origins ? JSON.parse(row.origins) : null,
    status: row.status as MatchStatus,
    score: { a: row.scoreA, b: row.scoreB },
    winner: row.winner as Slot | null,
    forfeit: row.forfeit as MatchSummary['forfeit'],
    startsAt: row.scheduledAt?.getTime() ?? startOfRound(settings, row.round),
  };
}

export const ENTRANT = {
  user: { select: { name: true } },
  passes: { select: { entrantId: true } },
} as const satisfies Prisma.EntrantInclude;

/** Every field is named, so that a holder or an invitation's hash cannot get out by accident. */
export function readEntrant(
  row: Prisma.EntrantGetPayload<{ include: typeof ENTRANT }>,
  seeding: string[],
): EntrantView {
  const absent = row.invitationHash ? 'invited' : 'none';
  return {
    id: row.id,
    name: row.name,
    members: JSON.parse(row.members),
    seed: seeding.indexOf(row.id) + 1,
    withdrawn: row.withdrawn,
    account: row.user?.name ?? null,
    captain: row.user || row.passes.length > 0 ? 'present' : absent,
  };
}

export const HAPPENING = { actor: { select: { name: true } } } as const satisfies Prisma.HappeningInclude;

export function readHappening(row: Prisma.HappeningGetPayload<{ include: typeof HAPPENING }>): Happening {
  return {
    seq: row.seq,
    at: row.at.getTime(),
    matchId: row.matchId,
    sides: row.sides ? JSON.parse(row.sides) : null,
    by: row.actorRole ? { role: row.actorRole as StaffRole, name: row.actor?.name ?? null } : null,
    event: JSON.parse(row.body) as HappeningEvent,
  };
}
