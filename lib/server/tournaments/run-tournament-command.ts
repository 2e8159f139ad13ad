import type { TournamentReply } from '@/lib/tournament/actions';
import { badRequest } from '@/lib/tournament/inputs';
import { refuse } from '@/lib/tournament/refusal';
import { may, mayMakeLinks, type Access, type Power } from '@/lib/tournament/roles';
import { tournamentCommand, type TournamentCommand } from '@/lib/tournament/tournament-commands';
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

type Need = Power | 'links' | 'captain' | 'anyone';

const NEEDS: Record<TournamentCommand['type'], Need> = {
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
  'reissue-link': 'links',
  'issue-links': 'links',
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
  return changeTournament(hub, tournamentId, visitor, async (change) =>
    meets(change.access, NEEDS[command.type]) ? run(change, command) : refuse('not-allowed'),
  );
}

function meets(access: Access, need: Need): boolean {
  if (need === 'captain') return access.entrantId !== null;
  if (need === 'links') return mayMakeLinks(access);
  return need === 'anyone' || may(access, need);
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
