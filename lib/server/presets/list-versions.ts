import type { Database } from '../db/open-database';
import type { StoredPreset } from './get-preset';

/** The latest versions, newest first, of a preset that the viewer has been allowed to read. */
export function listVersions(
  db: Database,
  { id }: StoredPreset,
  take: number,
): Promise<{ number: number; createdAt: Date }[]> {
  return db.presetVersion.findMany({
    where: { presetId: id },
    orderBy: { number: 'desc' },
    take,
    select: { number: true, createdAt: true },
  });
}
