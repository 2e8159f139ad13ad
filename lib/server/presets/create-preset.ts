import type { Preset } from '@/lib/preset/preset';
import type { Database } from '../db/open-database';
import { withFreshId } from '../ids';
import { storeContent } from './preset-content';

/** Gives the new preset's id. One without an owner can never be edited. */
export async function createPreset(
  db: Database,
  { preset, ownerId }: { preset: Preset; ownerId?: string },
): Promise<string> {
  const contentHash = await storeContent(db, preset);
  return withFreshId(async (id) => {
    await db.preset.create({
      data: { id, ownerId, name: preset.name, version: 1, versions: { create: { number: 1, contentHash } } },
      select: { id: true },
    });
    return id;
  });
}
