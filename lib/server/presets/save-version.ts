import type { Preset } from '@/lib/preset/preset';
import type { Database } from '../db/open-database';
import { storeContent } from './preset-content';

interface SaveVersion {
  id: string;
  /** Null only for a starter preset. */
  ownerId: string | null;
  /** The version that the edit began from. */
  baseVersion: number;
  preset: Preset;
}

export type SavedVersion =
  | { ok: true; version: number }
  | { ok: false; refusal: 'not-found' }
  | { ok: false; refusal: 'changed-elsewhere'; version: number };

/** Adds a version, unless another was saved since `baseVersion`. Saving the newest content again changes nothing. */
export async function saveVersion(
  db: Database,
  { id, ownerId, baseVersion, preset }: SaveVersion,
): Promise<SavedVersion> {
  const owned = { id, ownerId, starter: ownerId === null };
  const contentHash = await storeContent(db, preset);
  return db.$transaction(async (tx): Promise<SavedVersion> => {
    const version = baseVersion + 1;
    const { count } = await tx.preset.updateMany({
      where: { ...owned, version: baseVersion, versions: { none: { number: baseVersion, contentHash } } },
      data: { version, name: preset.name },
    });
    if (count > 0) {
      await tx.presetVersion.create({ data: { presetId: id, number: version, contentHash } });
      return { ok: true, version };
    }
    const newest = await tx.presetVersion.findFirst({ where: { preset: owned }, orderBy: { number: 'desc' } });
    if (!newest) return { ok: false, refusal: 'not-found' };
    return newest.contentHash === contentHash
      ? { ok: true, version: newest.number }
      : { ok: false, refusal: 'changed-elsewhere', version: newest.number };
  });
}
