import { lockUser } from '../db/lock-user';
import type { Database } from '../db/open-database';
import { deleteUnusedPictures, listPicturesOf } from '../pictures/owner-data';
import { releasePresetsOf } from '../presets/owner-data';
import { releaseTournamentsOf } from '../tournaments/owner-data';

/** An account that owns thousands of things may need longer than Prisma's five seconds. */
const TIMEOUT_MS = 60_000;

/** What only the user could see goes with them. What others may rely on, such as drafts, stays without an owner. */
export async function deleteUser(db: Database, userId: string): Promise<void> {
  const pictures = await listPicturesOf(db, userId);
  await db.$transaction(
    async (tx) => {
      await lockUser(tx, userId);
      // Before the presets, so that a tournament which goes no longer holds on to a private preset's content.
      await releaseTournamentsOf(tx, userId);
      await releasePresetsOf(tx, userId);
      await tx.user.deleteMany({ where: { id: userId } });
    },
    { timeout: TIMEOUT_MS },
  );
  await deleteUnusedPictures(db, pictures);
}
