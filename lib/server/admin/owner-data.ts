import type { Database } from '../db/open-database';

/** For the account's export. It does not say who reported the user, or which administrator acted. */
export async function exportModerationOf(db: Database, userId: string): Promise<Record<string, object[]>> {
  const byId = { id: 'asc' } as const;
  return {
    reports: await db.report.findMany({ where: { reporterId: userId }, orderBy: byId, omit: { reporterId: true } }),
    hidden: await db.hiding.findMany({ where: { ownerId: userId }, omit: { ownerId: true } }),
    // Without their subjects, which are other people's.
    adminActs: await db.adminAct.findMany({
      where: { actorId: userId },
      orderBy: byId,
      select: { type: true, at: true },
    }),
  };
}
