import type { MatchReply } from '@/lib/tournament/consequences';
import { decide } from '@/lib/tournament/decide';
import { badRequest } from '@/lib/tournament/inputs';
import { matchCommand, type MatchCommand, type SeriesCommand } from '@/lib/tournament/match-commands';
import { refuse } from '@/lib/tournament/refusal';
import { may, mayReferee } from '@/lib/tournament/roles';
import { outcomeOf } from '@/lib/tournament/series';
import { SLOTS } from '@/lib/tournament/slot';
import type { Visitor } from '../tournaments/access';
import { advance, loadWithdrawn } from '../tournaments/advance';
import type { Change, OpenMatch } from '../tournaments/change';
import type { TournamentHub } from '../tournaments/tournament-hub';
import { changeMatch } from './change-match';
import { play } from './play';
import { previewOf } from './preview-correction';
import { catchUp } from './sync-drafts';

/** Everything that can be done in a match, apart from drafting. `input` is not trusted. */
export async function runMatchCommand(
  hub: TournamentHub,
  matchId: string,
  visitor: Visitor,
  input: MatchCommand,
): Promise<MatchReply> {
  const { data: command, error } = matchCommand.safeParse(input);
  if (!command) return badRequest(error);
  return changeMatch(hub, matchId, visitor, async (change, match) => {
    if (command.type === 'schedule') return schedule(change, match, command.time);
    if (command.type === 'feature') return feature(change, match, command.on);
    return playSeries(change, match, command);
  });
}

async function playSeries(change: Change, match: OpenMatch, command: SeriesCommand): Promise<MatchReply> {
  const { access, tournament } = change;
  await catchUp(change, match);
  const sides = { a: match.row.aId, b: match.row.bId };
  const slot = SLOTS.find((candidate) => access.entrantId !== null && sides[candidate] === access.entrantId) ?? null;
  const referee = mayReferee(access, [sides.a, sides.b]);
  const decision = decide(match.series, { slot, referee }, command, change.now);
  if (!decision.ok) return decision;

  const wasFinished = outcomeOf(match.series) !== null;
  const byStaff = referee && ['decide', 'rule', 'redraft', 'choose-host'].includes(command.type);
  play(change, match, decision.events, { byStaff });
  if (!wasFinished && !outcomeOf(match.series)) return { ok: true };

  const championBefore = tournament.championId;
  const reseated = await advance(change, [match], await loadWithdrawn(change));
  if (!wasFinished || tournament.standalone || command.type !== 'rule') return { ok: true };
  const preview = await previewOf(change, reseated, championBefore);
  if (command.consent === preview.consent) return { ok: true };
  change.discard();
  return { ok: true, preview };
}

function schedule(change: Change, match: OpenMatch, time: number | null): MatchReply {
  if (!mayReferee(change.access, [match.row.aId, match.row.bId])) return refuse('not-allowed');
  if (time === (match.row.scheduledAt?.getTime() ?? null)) return { ok: true };
  match.row = { ...match.row, scheduledAt: time === null ? null : new Date(time) };
  change.touch(match);
  change.log({ type: 'scheduled', time }, { matchId: match.row.id, byStaff: true });
  return { ok: true };
}

function feature(change: Change, { row }: OpenMatch, on: boolean): MatchReply {
  const { tournament, access, now } = change;
  if (!may(access, 'feature')) return refuse('not-allowed');
  if (on === (tournament.featuredId === row.id)) return { ok: true };
  Object.assign(tournament, { featuredId: on ? row.id : null, featuredAt: on ? new Date(now) : null });
  change.log({ type: on ? 'featured' : 'unfeatured' }, { matchId: on ? row.id : undefined, byStaff: true });
  return { ok: true };
}
