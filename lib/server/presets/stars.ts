import { isUniqueViolation } from '../db/errors';
import { lockUser } from '../db/lock-user';
import type { Database } from '../db/open-database';
import { readableBy } from './preset-record';

interface Star {
  userId: string;
  presetId: string;
}

export async function hasStarred(db: Database, star: Star): Promise<boolean> {
  return (await db.presetStar.count({ where: star })) > 0;
}

/** Does nothing if the star is there already, or if the user may not open the preset. */
export async function addStar(db: Database, star: Star): Promise<void> {
  try {
    await db.$transaction(async (tx) => {
      await lockUser(tx, star.userId);
      const { count } = await tx.preset.updateMany({
        where: { id: star.presetId, ...readableBy(star.userId) },
        data: { starCount: { increment: 1 } },
      });
      if (count > 0) await tx.presetStar.create({ data: star });
    });
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
  }
}

export async function removeStar(db: Database, star: Star): Promise<void> {
  await db.$transaction(async (tx) => {
    await lockUser(tx, star.userId);
    const { count } = await tx.presetStar.deleteMany({ where: star });
    if (count > 0) await tx.preset.updateMany({ where: { id: star.presetId }, data: { starCount: { decrement: 1 } } });
  });
}
