import type { TournamentReply } from '@/lib/tournament/actions';
import type { Slot } from '@/lib/tournament/slot';
import type { TournamentCommand, TournamentOrder } from '@/lib/tournament/tournament-commands';
import { hashToken, newToken } from '../tokens';
import type { Visitor } from '../tournaments/access';
import { createTournament } from '../tournaments/create-tournament';
import { getTournament } from '../tournaments/get-tournament';
import { runTournamentCommand } from '../tournaments/run-tournament-command';
import type { TournamentHub } from '../tournaments/tournament-hub';
import { accepted } from './accepted';
import { playMatch, type Captains } from './play-match';

export interface Plot {
  order: TournamentOrder;
  teams: string[];
  /** The winners of the games of each match, in the order in which matches open. */
  results: Slot[][];
}

/** Gives the ids of the tournament and of the match that was played last. */
export async function playTournament(
  hub: TournamentHub,
  organiser: Visitor,
  { order, teams, results }: Plot,
): Promise<{ id: string; matchId: string }> {
  const { tournamentId: id } = await accepted(createTournament(hub.db, organiser, order));
  const run = (command: TournamentCommand, as = organiser): Promise<Extract<TournamentReply, { ok: true }>> =>
    accepted(runTournamentCommand(hub, id, as, command));

  await run({ type: 'add-entrants', entrants: teams.map((name) => ({ name, members: [], account: '' })) });
  const captains: Captains = new Map();
  for (const { entrantId, token } of (await run({ type: 'issue-links' })).links ?? []) {
    const captain = { userId: null, device: hashToken(newToken()) };
    await run({ type: 'use-link', token }, captain);
    captains.set(entrantId, captain);
  }
  await run({ type: 'start' });

  let matchId = '';
  for (const winners of results) {
    const next = (await getTournament(hub.db, id))?.matches.find(({ status }) => status === 'ready');
    if (!next) throw new Error(`"${order.name}" has more results than matches.`);
    matchId = next.id;
    await playMatch(hub, matchId, captains, winners);
  }
  return { id, matchId };
}
