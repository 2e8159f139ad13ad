import { refuse, type Reply } from '@/lib/tournament/refusal';
import type { CaptainLink } from '@/lib/tournament/tournament-commands';
import type { Entrant } from '@/prisma/generated/client';
import type { Database } from '../db/open-database';
import { dismissFromOpenDrafts, recuse } from '../matches/open-drafts';
import { hashToken, newToken } from '../tokens';
import type { Change } from './change';
import { inPieces } from './in-pieces';
import { newId } from './new-id';
import { isId } from './stored';

type Links = Reply<{ links: CaptainLink[] }>;

/** Locks out whoever was the captain. Their successor is another holder, and sees none of their hidden choices. */
export async function replaceCaptain(change: Change, { id, holder, userId }: Entrant): Promise<void> {
  const hadCaptain = userId !== null || (await change.db.captainPass.count({ where: { entrantId: id } })) > 0;
  if (hadCaptain) change.log({ type: 'captain-replaced', entrantId: id }, { byStaff: true });
  const data = { holder: newId(), userId: null, invitationHash: null };
  change.write((tx) => tx.captainPass.deleteMany({ where: { entrantId: id } }));
  change.write((tx) => tx.entrant.updateMany({ where: { id }, data }));
  await dismissFromOpenDrafts(change, holder, id);
}

export async function reissueLink(change: Change, entrant: Entrant): Promise<Links> {
  await replaceCaptain(change, entrant);
  return invite(change, [entrant]);
}

export async function issueLinks(change: Change): Promise<Links> {
  const { id: tournamentId, seeding } = change.tournament;
  const where = { tournamentId, userId: null, invitationHash: null, passes: { none: {} } };
  const entrants = await change.db.entrant.findMany({ where });
  return invite(
    change,
    entrants.sort((one, other) => seeding.indexOf(one.id) - seeding.indexOf(other.id)),
  );
}

/** A link that adds a browser to an entrant's captaincy. It takes the place of any link that is still unused. */
export async function invite(change: Change, entrants: Entrant[]): Promise<Links> {
  const links = entrants.map(({ id, name }) => ({ entrantId: id, name, token: newToken() }));
  change.write((tx) =>
    inPieces(links, async (piece) => {
      for (const { entrantId, token } of piece) {
        await tx.entrant.updateMany({ where: { id: entrantId }, data: { invitationHash: hashToken(token) } });
      }
    }),
  );
  return { ok: true, links };
}

/** Whose link this is, without spending it. */
export async function findInvited(db: Database, tournamentId: string, token: string): Promise<Entrant | null> {
  if (!isId(tournamentId)) return null;
  return db.entrant.findUnique({
    where: { invitationHash: hashToken(token), tournamentId, tournament: { hidden: false } },
  });
}

/** Makes the visitor the captain: by their account if the entrant has none yet, or else in this browser. */
export async function spendLink(change: Change, token: string): Promise<Reply> {
  const { db, tournament, visitor, access } = change;
  const entrant = await findInvited(db, tournament.id, token);
  if (!entrant) return refuse('link-spent');
  if (access.entrantId === entrant.id) return { ok: true };
  if (access.entrantId) return refuse('captain-of-another');

  const { userId, device } = visitor;
  const entrantId = entrant.id;
  const binds = userId !== null && entrant.userId === null;
  if (!binds) {
    if (!device) return refuse('no-cookies');
    change.write((tx) => tx.captainPass.createMany({ data: { device, entrantId, tournamentId: tournament.id } }));
  }
  const data = { invitationHash: null, userId: binds ? userId : entrant.userId };
  change.write((tx) => tx.entrant.updateMany({ where: { id: entrantId }, data }));
  if (userId) await recuse(change, userId, entrantId);
  change.log({ type: 'link-used', entrantId }, { byStaff: access.staff !== null });
  return { ok: true };
}
