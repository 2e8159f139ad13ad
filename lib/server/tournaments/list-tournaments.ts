import type { MatchStatus, TournamentCard, TournamentStatus } from '@/lib/tournament/views';
import type { Prisma, Tournament } from '@/prisma/generated/client';
import type { Database } from '../db/open-database';
import type { Visitor } from './access';
import { readTournament } from './stored';

const PAGE_SIZE = 12;

export interface TournamentFilter {
  status?: TournamentStatus;
  /** Matches on their own, in place of tournaments. */
  standalone?: boolean;
  /** Counts from one. */
  page?: number;
}

export interface CardPage {
  cards: TournamentCard[];
  hasMore: boolean;
}

/** The listed ones, the most recently active first. One that is being set up shows once it has an entrant or takes sign-ups. */
export function listTournaments(
  db: Database,
  { status, standalone = false, page }: TournamentFilter,
): Promise<CardPage> {
  return list(db, { listed: true, standalone, status, OR: [{ signUpsOpen: true }, { seeding: { not: '[]' } }] }, page);
}

/** Those in which the visitor is staff or a captain, listed or not. */
export async function listOwnTournaments(db: Database, { userId, device }: Visitor, page?: number): Promise<CardPage> {
  const select = { tournamentId: true };
  const joined = [
    ...(userId ? await db.staff.findMany({ where: { userId }, select }) : []),
    ...(userId ? await db.entrant.findMany({ where: { userId }, select }) : []),
    ...(device ? await db.captainPass.findMany({ where: { device }, select }) : []),
  ];
  const owned = [...(userId ? [{ ownerId: userId }] : []), ...(device ? [{ ownerDevice: device }] : [])];
  return list(db, { OR: [...owned, { id: { in: joined.map((row) => row.tournamentId) } }] }, page);
}

async function list(db: Database, where: Prisma.TournamentWhereInput, page = 1): Promise<CardPage> {
  const skip = (page - 1) * PAGE_SIZE;
  const rows = await db.tournament.findMany({
    where: { ...where, hidden: false },
    orderBy: { updatedAt: 'desc' },
    skip,
    take: PAGE_SIZE + 1,
  });
  return { cards: await cardsOf(db, rows.slice(0, PAGE_SIZE)), hasMore: rows.length > PAGE_SIZE };
}

async function cardsOf(db: Database, rows: Tournament[]): Promise<TournamentCard[]> {
  const matches = await db.match.findMany({
    where: { tournamentId: { in: rows.flatMap(({ id, standalone }) => (standalone ? id : [])) } },
    select: { id: true, tournamentId: true, aId: true, bId: true, status: true },
  });
  const named = [...rows.map((row) => row.championId), ...matches.flatMap(({ aId, bId }) => [aId, bId])];
  const entrants = await db.entrant.findMany({
    where: { id: { in: named.filter((id) => id !== null) } },
    select: { id: true, name: true },
  });
  const nameOf = (id: string | null): string | null => entrants.find((entrant) => entrant.id === id)?.name ?? null;

  return rows
    .map(readTournament)
    .flatMap(({ id, standalone, name, status, signUpsOpen, settings, seeding, championId }) => {
      const match = matches.find(({ tournamentId }) => tournamentId === id);
      // The process died between making a match's tournament and the match.
      if (standalone && !match) return [];
      return {
        id,
        name,
        status,
        signUpsOpen,
        format: settings.format,
        entrantCount: seeding.length,
        champion: nameOf(championId),
        match: match
          ? {
              id: match.id,
              names: { a: nameOf(match.aId) ?? '', b: nameOf(match.bId) ?? '' },
              status: match.status as MatchStatus,
            }
          : null,
      };
    });
}
