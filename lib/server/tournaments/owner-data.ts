import type { StaffRole } from '@/lib/tournament/roles';
import type { TournamentView } from '@/lib/tournament/views';
import type { Prisma } from '@/prisma/generated/client';
import type { Database } from '../db/open-database';
import { getTournament } from './get-tournament';
import { newId } from './new-id';

export interface TournamentData {
  /** Tournaments, and matches on their own, that the user made. */
  organised: TournamentView[];
  staff: { tournamentId: string; tournament: string; role: StaffRole }[];
  captained: { tournamentId: string; tournament: string; name: string; members: string[] }[];
}

export async function exportTournamentDataOf(db: Database, userId: string): Promise<TournamentData> {
  const include = { tournament: { select: { name: true } } };
  const organised: TournamentView[] = [];
  for (const { id } of await db.tournament.findMany({ where: { ownerId: userId }, select: { id: true } })) {
    const view = await getTournament(db, id, { evenHidden: true });
    if (view) organised.push(view);
  }
  const staff = await db.staff.findMany({ where: { userId }, include });
  const entrants = await db.entrant.findMany({ where: { userId }, include });
  return {
    organised,
    staff: staff.map(({ tournamentId, tournament, role }) => ({
      tournamentId,
      tournament: tournament.name,
      role: role as StaffRole,
    })),
    captained: entrants.map(({ tournamentId, tournament, name, members }) => ({
      tournamentId,
      tournament: tournament.name,
      name,
      members: JSON.parse(members),
    })),
  };
}

/**
 * Call it in the transaction that deletes an account. Each of the user's tournaments passes to its longest-serving
 * co-organiser; without one it is deleted if it has not started, and otherwise stays without an organiser. Entries in
 * tournaments that have not started are removed. Elsewhere the entrant keeps its name and results, and loses its captain.
 */
export async function releaseTournamentsOf(tx: Prisma.TransactionClient, userId: string): Promise<void> {
  const version = { increment: 1 };
  // Locks them before they are read, so that one which is being started is not deleted as unstarted.
  await tx.tournament.updateMany({ where: { ownerId: userId }, data: { version } });
  const heirs = { where: { role: 'co-organiser' }, orderBy: { createdAt: 'asc' }, take: 1 } as const;
  for (const { id, status, staff } of await tx.tournament.findMany({
    where: { ownerId: userId },
    include: { staff: heirs },
  })) {
    const ownerId = staff[0]?.userId ?? null;
    if (ownerId) await tx.staff.deleteMany({ where: { tournamentId: id, userId: ownerId } });
    if (!ownerId && status === 'setup') await tx.tournament.deleteMany({ where: { id } });
    else await tx.tournament.updateMany({ where: { id }, data: { ownerId } });
  }

  for (const { id, tournamentId } of await tx.entrant.findMany({ where: { userId } })) {
    // Raising the version first makes a rival change, such as the start, either wait for this one or try again.
    const { status, seeding } = await tx.tournament.update({ where: { id: tournamentId }, data: { version } });
    if (status === 'setup') {
      const rest = (JSON.parse(seeding) as string[]).filter((other) => other !== id);
      await tx.tournament.updateMany({ where: { id: tournamentId }, data: { seeding: JSON.stringify(rest) } });
      await tx.entrant.deleteMany({ where: { id } });
    } else {
      await tx.captainPass.deleteMany({ where: { entrantId: id } });
      await tx.entrant.updateMany({ where: { id }, data: { userId: null, holder: newId(), invitationHash: null } });
    }
  }
  await tx.staff.deleteMany({ where: { userId } });
}
