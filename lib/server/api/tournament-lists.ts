import type { z } from 'zod';
import type { matchSummary } from '@/lib/api/tournament-schemas';
import { pairOf } from '@/lib/tournament/slot';
import type { MatchSummary, TournamentStatus } from '@/lib/tournament/views';
import type { Database } from '../db/open-database';
import { readSummary, readTournament, SUMMARY, type StoredTournament } from '../tournaments/stored';
import { ApiFailure } from './endpoint';

type NamedMatch = z.infer<typeof matchSummary>;

interface Wanted {
  standalone: boolean;
  status?: TournamentStatus;
  limit: number;
  after?: string;
}

export function badCursor(): never {
  throw new ApiFailure(400, 'bad-input', 'after must be the `next` of a page');
}

/** The listed ones, the newest first. The cursor is a place in that order, so it outlives the one that it names. */
export async function pageOfListed(
  db: Database,
  { standalone, status, limit, after }: Wanted,
): Promise<{ found: StoredTournament[]; next: string | null }> {
  const [, time, id] = after === undefined ? [] : (/^(\d{1,14})-([A-Za-z]+)$/.exec(after) ?? badCursor());
  const createdAt = new Date(Number(time));
  const later = id ? { OR: [{ createdAt: { lt: createdAt } }, { createdAt, id: { lt: id } }] } : {};
  const rows = await db.tournament.findMany({
    // As on the site, one that is being set up shows once it has an entrant or takes sign-ups.
    where: {
      listed: true,
      hidden: false,
      standalone,
      status,
      OR: [{ signUpsOpen: true }, { seeding: { not: '[]' } }],
      AND: later,
    },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    take: limit + 1,
  });
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    found: rows.slice(0, limit).map(readTournament),
    next: last ? `${last.createdAt.getTime()}-${last.id}` : null,
  };
}

/** The one match of each of these. */
export async function matchesOnTheirOwn(db: Database, holders: StoredTournament[]): Promise<NamedMatch[]> {
  const where = { tournamentId: { in: holders.map(({ id }) => id) } };
  const rows = await db.match.findMany({ where, select: { ...SUMMARY, tournamentId: true } });
  const entrants = await db.entrant.findMany({ where, select: { id: true, name: true } });
  return holders.flatMap(({ id, settings }) => {
    const row = rows.find(({ tournamentId }) => tournamentId === id);
    return row ? withNames(readSummary(row, settings), entrants) : [];
  });
}

export function withNames(match: MatchSummary, entrants: { id: string; name: string }[]): NamedMatch {
  return { ...match, names: pairOf((slot) => entrants.find(({ id }) => id === match.sides[slot])?.name ?? null) };
}
