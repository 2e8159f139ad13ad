import type { Preset } from '@/lib/preset/preset';
import { isUniqueViolation } from '../db/errors';
import type { Database } from '../db/open-database';
import { getPreset } from './get-preset';
import { storeContent } from './preset-content';
import { saveVersion } from './save-version';

/** Adds the starters that are missing, and a version to those that have changed. Several nodes may do so at once. */
export async function installStarters(db: Database, starters: Record<string, Preset>): Promise<void> {
  for (const [id, preset] of Object.entries(starters)) {
    const contentHash = await storeContent(db, preset);
    const stored = await getPreset(db, id);
    if (!stored) {
      const versions = { create: { number: 1, contentHash } };
      await db.preset
        .create({ data: { id, name: preset.name, version: 1, starter: true, versions } })
        .catch((error: unknown) => {
          if (!isUniqueViolation(error)) throw error;
        });
    } else if (stored.contentHash !== contentHash) {
      await saveVersion(db, { id, ownerId: null, baseVersion: stored.version, preset });
    }
  }
}
