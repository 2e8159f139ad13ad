import type { CreatedMatch } from '@/lib/tournament/actions';
import { DEFAULT_FORMAT } from '@/lib/tournament/format';
import { badRequest } from '@/lib/tournament/inputs';
import { refuse } from '@/lib/tournament/refusal';
import {
  matchOrder,
  type CaptainLink,
  type MatchOrder,
  type TournamentCommand,
} from '@/lib/tournament/tournament-commands';
import type { Visitor } from '../tournaments/access';
import { insertTournament } from '../tournaments/create-tournament';
import { runTournamentCommand } from '../tournaments/run-tournament-command';
import type { TournamentHub } from '../tournaments/tournament-hub';

/** A match on its own, with a link for each side that has no account. Its maker is its referee. `input` is not trusted. */
export async function createMatch(hub: TournamentHub, visitor: Visitor, input: MatchOrder): Promise<CreatedMatch> {
  const { db } = hub;
  if (!visitor.userId && !visitor.device) return refuse('no-cookies');
  const { data: order, error } = matchOrder.safeParse(input);
  if (!order) return badRequest(error);
  const details = { ...order, description: '', format: DEFAULT_FORMAT };
  const created = await insertTournament(db, visitor, details, { standalone: true });
  if (!created.ok) return created;

  const { tournamentId } = created;
  const steps: TournamentCommand[] = [
    { type: 'add-entrants', entrants: [order.sides.a, order.sides.b] },
    { type: 'set-round', round: 'upper-0', rules: null, startsAt: order.startsAt },
    { type: 'issue-links' },
    { type: 'start' },
  ];
  const links: CaptainLink[] = [];
  for (const step of steps) {
    const reply = await runTournamentCommand(hub, tournamentId, visitor, step);
    if (!reply.ok) {
      await db.tournament.deleteMany({ where: { id: tournamentId } });
      return reply;
    }
    links.push(...(reply.links ?? []));
  }
  const { id } = await db.match.findFirstOrThrow({ where: { tournamentId }, select: { id: true } });
  return { ok: true, matchId: id, links };
}
