import { MAX_STAFF } from '@/lib/tournament/limits';
import { refuse, type Reply } from '@/lib/tournament/refusal';
import { may } from '@/lib/tournament/roles';
import type { CommandOf } from '@/lib/tournament/tournament-commands';
import { findUserByName } from '../accounts/find-user';
import { dismissFromOpenDrafts, refereeHolder } from '../matches/open-drafts';
import type { Change } from './change';

/** Adds someone to the staff, or changes their role. */
export async function appoint(change: Change, { account, role }: CommandOf<'appoint'>): Promise<Reply> {
  const { db, tournament, access } = change;
  const user = await findUserByName(db, account);
  if (!user) return refuse('unknown-accounts', { names: account, count: 1 });
  if (user.id === tournament.ownerId) return refuse('already-organiser');
  const staff = await db.staff.findMany({ where: { tournamentId: tournament.id } });
  const current = staff.find(({ userId }) => userId === user.id);
  if ([role, current?.role].includes('co-organiser') && !may(access, 'own')) return refuse('not-allowed');
  if (!current && staff.length >= MAX_STAFF) return refuse('too-many-staff', { limit: MAX_STAFF });

  const key = { tournamentId: tournament.id, userId: user.id };
  change.write((tx) =>
    tx.staff.upsert({ where: { tournamentId_userId: key }, create: { ...key, role }, update: { role } }),
  );
  // After any step down they enter a draft afresh, if their new role lets them.
  if (current && role !== current.role && role !== 'co-organiser')
    await dismissFromOpenDrafts(change, refereeHolder(user.id));
  return { ok: true };
}

export async function dismissStaff(change: Change, { userId }: CommandOf<'dismiss'>): Promise<Reply> {
  const { db, tournament, access, visitor } = change;
  const key = { tournamentId: tournament.id, userId };
  const current = await db.staff.findUnique({ where: { tournamentId_userId: key } });
  if (current?.role === 'co-organiser' && !may(access, 'own') && userId !== visitor.userId)
    return refuse('not-allowed');
  if (!current) return { ok: true };
  change.write((tx) => tx.staff.deleteMany({ where: key }));
  await dismissFromOpenDrafts(change, refereeHolder(userId));
  return { ok: true };
}
