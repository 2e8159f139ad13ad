import { badRequest } from '@/lib/tournament/inputs';
import { refuse, type Reply } from '@/lib/tournament/refusal';
import { may, type Power } from '@/lib/tournament/roles';
import { tournamentCommand, type CaptainLink, type TournamentCommand } from '@/lib/tournament/tournament-commands';
import type { Entrant } from '@/prisma/generated/client';
import { abortOpenDrafts } from '../matches/open-drafts';
import type { Visitor } from './access';
import { invite, issueLinks, reissueLink, spendLink } from './captains';
import { changeTournament, type Change } from './change';
import { editDetails, setRound, setRules } from './edit-settings';
import { addEntrants, editEntrant, removeEntrant, seed, shuffle, signUp, withdraw } from './entrants';
import { appoint, dismissStaff } from './staff';
import { start, unstart } from './start';
import type { TournamentHub } from './tournament-hub';

export type TournamentReply = Reply<{ links?: CaptainLink[] }>;

const NEEDS: Record<TournamentCommand['type'], Power | 'captain' | 'anyone'> = {
  edit: 'manage',
  'set-rules': 'manage',
  'set-round': 'manage',
  appoint: 'manage',
  dismiss: 'manage',
  'open-sign-ups': 'manage',
  'sign-up': 'anyone',
  leave: 'captain',
  'add-entrants': 'manage',
  'edit-entrant': 'manage',
  'remove-entrant': 'manage',
  withdraw: 'manage',
  seed: 'manage',
  shuffle: 'manage',
  'reissue-link': 'referee',
  'issue-links': 'referee',
  'device-link': 'captain',
  'use-link': 'anyone',
  start: 'manage',
  unstart: 'manage',
  delete: 'own',
};

/** Everything that can be done to a tournament, apart from playing its matches. `input` is not trusted. */
export async function runTournamentCommand(
  hub: TournamentHub,
  tournamentId: string,
  visitor: Visitor,
  input: TournamentCommand,
): Promise<TournamentReply> {
  const { data: command, error } = tournamentCommand.safeParse(input);
  if (!command) return badRequest(error);
  return changeTournament(hub, tournamentId, visitor, async (change) => {
    const need = NEEDS[command.type];
    const allowed =
      need === 'captain' ? change.access.entrantId !== null : need === 'anyone' || may(change.access, need);
    return allowed ? run(change, command) : refuse('not-allowed');
  });
}

async function run(change: Change, command: TournamentCommand): Promise<TournamentReply> {
  const { db, tournament, access } = change;
  async function withEntrant(
    id: string | null,
    act: (entrant: Entrant) => Promise<TournamentReply>,
  ): Promise<TournamentReply> {
    const entrant = id && (await db.entrant.findUnique({ where: { id, tournamentId: tournament.id } }));
    return entrant ? act(entrant) : refuse('not-found');
  }
  switch (command.type) {
    case 'edit':
      return editDetails(change, command);
    case 'set-rules':
      return setRules(change, command);
    case 'set-round':
      return setRound(change, command);
    case 'appoint':
      return appoint(change, command);
    case 'dismiss':
      return dismissStaff(change, command);
    case 'open-sign-ups':
      if (tournament.status !== 'setup') return refuse('already-started');
      tournament.signUpsOpen = command.open;
      return { ok: true };
    case 'sign-up':
      return signUp(change, command);
    case 'leave':
      return withEntrant(access.entrantId, (entrant) => removeEntrant(change, entrant));
    case 'add-entrants':
      return addEntrants(change, command);
    case 'edit-entrant':
      return withEntrant(command.entrantId, (entrant) => editEntrant(change, entrant, command.entrant));
    case 'remove-entrant':
      return withEntrant(command.entrantId, (entrant) => removeEntrant(change, entrant));
    case 'withdraw':
      return withEntrant(command.entrantId, (entrant) => withdraw(change, entrant, command.withdrawn));
    case 'seed':
      return seed(change, command.order);
    case 'shuffle':
      return shuffle(change);
    case 'reissue-link':
      return withEntrant(command.entrantId, (entrant) => reissueLink(change, entrant));
    case 'issue-links':
      return issueLinks(change);
    case 'device-link':
      return withEntrant(access.entrantId, (entrant) => invite(change, [entrant]));
    case 'use-link':
      return spendLink(change, command.token);
    case 'start':
      return start(change);
    case 'unstart':
      return unstart(change);
    case 'delete':
      await abortOpenDrafts(change);
      change.write((tx) => tx.tournament.deleteMany({ where: { id: tournament.id } }));
      return { ok: true };
  }
}
