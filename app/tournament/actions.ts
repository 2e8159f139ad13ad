'use server';

import { refresh } from 'next/cache';
import { z } from 'zod';
import { limitVisitor } from '@/lib/server/guards/limit-visitor';
import { createMatch as create } from '@/lib/server/matches/create-match';
import { enterDraft as enter } from '@/lib/server/matches/enter-draft';
import { runMatchCommand } from '@/lib/server/matches/run-match-command';
import { services } from '@/lib/server/services';
import { findInvited } from '@/lib/server/tournaments/captains';
import { createTournament as createOwned } from '@/lib/server/tournaments/create-tournament';
import { currentVisitor, markDevice } from '@/lib/server/tournaments/current-visitor';
import { findPresets as find } from '@/lib/server/tournaments/preset-options';
import { runTournamentCommand } from '@/lib/server/tournaments/run-tournament-command';
import type { Actions } from '@/lib/tournament/actions';
import { refuse } from '@/lib/tournament/refusal';

const text = z.string();

export const createTournament: Actions['createTournament'] = async (order) => {
  const visitor = await currentVisitor();
  const limited = await limitVisitor('contests', visitor.userId);
  if (limited) return refuse('rate-limited', limited);
  return createOwned(services().db, visitor, order);
};

export const createMatch: Actions['createMatch'] = async (order) => {
  const visitor = await currentVisitor();
  const limited = await limitVisitor('contests', visitor.userId);
  if (limited) return refuse('rate-limited', limited);
  return create(services().tournaments, visitor.userId ? visitor : { ...visitor, device: await markDevice() }, order);
};

export const inTournament: Actions['inTournament'] = async (tournamentId, command) => {
  const reply = await runTournamentCommand(
    services().tournaments,
    text.parse(tournamentId),
    await currentVisitor(),
    command,
  );
  if (reply.ok && command.type !== 'delete') refresh();
  return reply;
};

export const inMatch: Actions['inMatch'] = async (matchId, command) => {
  const reply = await runMatchCommand(services().tournaments, text.parse(matchId), await currentVisitor(), command);
  // After a refusal too, which most often means that the page is behind.
  refresh();
  return reply;
};

export const enterDraft: Actions['enterDraft'] = async (matchId, role) =>
  enter(services().tournaments, text.parse(matchId), await currentVisitor(), role);

export const readLink: Actions['readLink'] = async (tournamentId, token) => {
  const entrant = await findInvited(services().db, text.parse(tournamentId), text.parse(token));
  if (!entrant) return refuse('link-spent');
  // The browser is marked before the link is spent, so a reply that is lost on the way cannot lose the captaincy.
  await markDevice();
  return { ok: true, name: entrant.name };
};

export const findPresets: Actions['findPresets'] = async (words) => ({
  ok: true,
  presets: await find(services().db, (await currentVisitor()).userId, text.parse(words).slice(0, 300)),
});
