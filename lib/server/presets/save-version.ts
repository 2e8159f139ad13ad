import type { Visibility } from '@/lib/library/details';
import type { Preset } from '@/lib/preset/preset';
import type { Database } from '../db/open-database';
import { indexPreset } from './index-preset';
import { storeContent } from './preset-content';

interface SaveVersion {
  id: string;
  /** Null only for a starter preset. */
  ownerId: string | null;
  /** The version that the edit began from. */
  baseVersion: number;
  preset: Preset;
  /** Left out, it stays as it is. */
  visibility?: Visibility;
}

export type SavedVersion =
  | { ok: true; version: number }
  | { ok: false; refusal: 'not-found' }
  | { ok: false; refusal: 'changed-elsewhere'; version: number };

/** Adds a version, unless another was saved since `baseVersion`. Saving the newest content again adds none. */
export async function saveVersion(
  db: Database,
  { id, ownerId, baseVersion, preset, visibility }: SaveVersion,
): Promise<SavedVersion> {
  const owned = { id, ownerId, starter: ownerId === null, hidden: false };
  const contentHash = await storeContent(db, preset);
  return db.$transaction(async (tx): Promise<SavedVersion> => {
    const version = baseVersion + 1;
    const { count } = await tx.preset.updateMany({
      where: { ...owned, version: baseVersion, versions: { none: { number: baseVersion, contentHash } } },
      data: { version, name: preset.name, visibility, updatedAt: new Date() },
    });
    if (count > 0) {
      await tx.presetVersion.create({ data: { presetId: id, number: version, contentHash } });
      await indexPreset(tx, id);
      return { ok: true, version };
    }
    const newest = await tx.presetVersion.findFirst({ where: { preset: owned }, orderBy: { number: 'desc' } });
    if (!newest) return { ok: false, refusal: 'not-found' };
    if (newest.contentHash !== contentHash) return { ok: false, refusal: 'changed-elsewhere', version: newest.number };
    if (visibility) await tx.preset.updateMany({ where: owned, data: { visibility } });
    return { ok: true, version: newest.number };
  });
}
