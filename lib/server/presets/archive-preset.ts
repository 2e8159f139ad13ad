import type { Database } from '../db/open-database';

/** Takes the owner's preset off every list, or puts it back. Its links and drafts go on working. */
export async function archivePreset(
  db: Database,
  { id, ownerId, archived }: { id: string; ownerId: string; archived: boolean },
): Promise<void> {
  await db.preset.updateMany({ where: { id, ownerId }, data: { archived } });
}
