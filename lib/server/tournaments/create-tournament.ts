import { badRequest } from '@/lib/tournament/inputs';
import { refuse, type Reply } from '@/lib/tournament/refusal';
import type { Settings } from '@/lib/tournament/settings';
import { tournamentOrder, type TournamentOrder } from '@/lib/tournament/tournament-commands';
import { getMaintenance } from '../admin/maintenance';
import type { Database } from '../db/open-database';
import type { Visitor } from './access';
import { newId } from './new-id';
import { pinRules } from './pin-rules';

type Created = Reply<{ tournamentId: string }>;

/** `input` is not trusted. */
export async function createTournament(db: Database, visitor: Visitor, input: TournamentOrder): Promise<Created> {
  if (!visitor.userId) return refuse('sign-in-first');
  const { data: order, error } = tournamentOrder.safeParse(input);
  return order ? insertTournament(db, visitor, order, { standalone: false }) : badRequest(error);
}

/** It belongs to the visitor's account, or without one to their browser. */
export async function insertTournament(
  db: Database,
  { userId, device }: Visitor,
  { name, description, listed, format, hostRule, teamSize, rules }: TournamentOrder,
  { standalone }: { standalone: boolean },
): Promise<Created> {
  if (await getMaintenance(db)) return refuse('maintenance');
  const pinned = await pinRules(db, rules, userId);
  if (!pinned.ok) return pinned;
  const settings: Settings = { format, hostRule, teamSize, rules: pinned.rules, rounds: {} };
  const { id } = await db.tournament.create({
    data: {
      id: newId(),
      standalone,
      name,
      description,
      listed,
      settings: JSON.stringify(settings),
      ownerId: userId,
      ownerDevice: userId ? null : device,
      pins: { create: pinned.hashes.map((contentHash) => ({ contentHash })) },
    },
    select: { id: true },
  });
  return { ok: true, tournamentId: id };
}
