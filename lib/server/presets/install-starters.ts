import type { PresetDetails } from '@/lib/library/details';
import type { Preset } from '@/lib/preset/preset';
import { isUniqueViolation } from '../db/errors';
import type { Database } from '../db/open-database';
import { insertPreset } from './create-preset';
import { getPreset } from './get-preset';
import { saveDetails } from './save-details';
import { saveVersion } from './save-version';

/** Adds the starters that are missing, and updates those that have changed. Several nodes may do so at once. */
export async function installStarters(
  db: Database,
  starters: Record<string, Preset>,
  notes: Record<string, Omit<PresetDetails, 'visibility'>> = {},
): Promise<void> {
  for (const [id, preset] of Object.entries(starters)) {
    const details: PresetDetails = { description: '', tags: [], ...notes[id], visibility: 'public' };
    const stored = await getPreset(db, id);
    if (stored) {
      await saveVersion(db, { id, ownerId: null, baseVersion: stored.version, preset });
      await saveDetails(db, { id, ownerId: null, base: stored, details });
    } else {
      await insertPreset(db, { id, preset, starter: true, ...details }).catch((error: unknown) => {
        if (!isUniqueViolation(error)) throw error;
      });
    }
  }
}
