import { refuse, type Reply } from '@/lib/tournament/refusal';
import type { Database } from '../db/open-database';
import type { Visitor } from '../tournaments/access';
import { changeTournament, type Change, type OpenMatch } from '../tournaments/change';
import { isId } from '../tournaments/stored';
import type { TournamentHub } from '../tournaments/tournament-hub';

export async function tournamentOfMatch(db: Database, matchId: string): Promise<string | null> {
  if (!isId(matchId)) return null;
  return (await db.match.findUnique({ where: { id: matchId }, select: { tournamentId: true } }))?.tournamentId ?? null;
}

/** Like `changeTournament`, for a request about one match. */
export async function changeMatch<T extends object>(
  hub: TournamentHub,
  matchId: string,
  visitor: Visitor,
  plan: (change: Change, match: OpenMatch) => Promise<Reply<T>>,
): Promise<Reply<T>> {
  const tournamentId = await tournamentOfMatch(hub.db, matchId);
  if (!tournamentId) return refuse('not-found');
  return changeTournament(hub, tournamentId, visitor, async (change) => {
    const row = await hub.db.match.findUnique({ where: { id: matchId } });
    return row ? plan(change, change.open(row)) : refuse('not-found');
  });
}
