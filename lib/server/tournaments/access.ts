import type { Access, AppointedRole } from '@/lib/tournament/roles';
import type { Database } from '../db/open-database';

/** Whoever makes a request. */
export interface Visitor {
  userId: string | null;
  /** The hash of the browser's own token, which captains' links and matches made without an account are tied to. */
  device: string | null;
}

export const NOBODY: Visitor = { userId: null, device: null };

/** What a visitor is to a tournament, or to a match on its own. `may` and `roleOf` read the answer. */
export async function accessTo(db: Database, tournamentId: string, { userId, device }: Visitor): Promise<Access> {
  if (!userId && !device) return { staff: null, entrantId: null };
  const where = userId && { tournamentId_userId: { tournamentId, userId } };
  const [owners, appointed, entrant, pass] = await Promise.all([
    db.tournament.findUnique({ where: { id: tournamentId }, select: { ownerId: true, ownerDevice: true } }),
    where ? db.staff.findUnique({ where, select: { role: true } }) : null,
    where ? db.entrant.findUnique({ where, select: { id: true } }) : null,
    device ? db.captainPass.findUnique({ where: { device_tournamentId: { device, tournamentId } } }) : null,
  ]);
  const owns = (userId && owners?.ownerId === userId) || (device && owners?.ownerDevice === device);
  return {
    staff: owns ? 'organiser' : ((appointed?.role as AppointedRole | undefined) ?? null),
    entrantId: entrant?.id ?? pass?.entrantId ?? null,
  };
}
