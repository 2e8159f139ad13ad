import type { PresetDetails } from '@/lib/library/details';
import type { Preset } from '@/lib/preset/preset';
import type { Database } from '../db/open-database';
import { withFreshId } from '../ids';
import { indexPreset } from './index-preset';
import { storeContent } from './preset-content';
import { joinTags } from './preset-record';

interface NewPreset extends Partial<PresetDetails> {
  preset: Preset;
  ownerId?: string;
  forkedFrom?: { id: string; version: number };
}

/** Gives the new preset's id. It is unlisted unless told otherwise. One without an owner can never be edited. */
export function createPreset(db: Database, preset: NewPreset): Promise<string> {
  return withFreshId((id) => insertPreset(db, { ...preset, id }));
}

export async function insertPreset(
  db: Database,
  { preset, tags = [], forkedFrom, ...columns }: NewPreset & { id: string; starter?: boolean },
): Promise<string> {
  const contentHash = await storeContent(db, preset);
  await db.$transaction(async (tx) => {
    await tx.preset.create({
      data: {
        ...columns,
        name: preset.name,
        tags: joinTags(tags),
        forkedFromId: forkedFrom?.id,
        forkedFromVersion: forkedFrom?.version,
        version: 1,
        versions: { create: { number: 1, contentHash } },
      },
      select: { id: true },
    });
    await indexPreset(tx, columns.id);
  });
  return columns.id;
}
