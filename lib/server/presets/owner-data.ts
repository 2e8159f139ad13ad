import { setImmediate } from 'node:timers/promises';
import { writePreset } from '@/lib/captains-mode/write-preset';
import type { PresetDetails } from '@/lib/library/details';
import type { Prisma } from '@/prisma/generated/client';
import type { Database } from '../db/open-database';
import { parseContent } from './preset-content';
import { splitTags } from './preset-record';

interface ExportedPreset extends PresetDetails {
  id: string;
  archived: boolean;
  createdAt: Date;
  /** Each as Captains Mode JSON, which the import page reads. */
  versions: { number: number; savedAt: Date; preset: ReturnType<typeof writePreset> }[];
}

export interface PresetExport {
  presets: ExportedPreset[];
  stars: { presetId: string; createdAt: Date }[];
}

/** Everything the library holds of one user, ready for `JSON.stringify`. */
export async function exportPresetsOf(db: Database, userId: string): Promise<PresetExport> {
  const rows = await db.preset.findMany({
    where: { ownerId: userId },
    orderBy: { createdAt: 'asc' },
    select: { id: true, description: true, tags: true, visibility: true, archived: true, createdAt: true },
  });
  const presets: ExportedPreset[] = [];
  for (const row of rows) {
    const stored = await db.presetVersion.findMany({
      where: { presetId: row.id },
      orderBy: { number: 'asc' },
      include: { content: true },
    });
    const versions = stored.map(({ number, createdAt, content }) => ({
      number,
      savedAt: createdAt,
      preset: writePreset(parseContent(content.body), row.id),
    }));
    presets.push({ ...row, tags: splitTags(row.tags), versions });
    await setImmediate();
  }
  const stars = await db.presetStar.findMany({ where: { userId }, select: { presetId: true, createdAt: true } });
  return { presets, stars };
}

/**
 * Call it in the transaction that deletes a user. Their stars and private presets go. Rulebooks may link to the other
 * presets, so those stay, without an owner. Drafts refer to content and not to versions, so they stay whole.
 */
export async function releasePresetsOf(tx: Prisma.TransactionClient, userId: string): Promise<void> {
  const starred = await tx.presetStar.findMany({ where: { userId }, select: { presetId: true } });
  await tx.preset.updateMany({
    where: { id: { in: starred.map(({ presetId }) => presetId) } },
    data: { starCount: { decrement: 1 } },
  });
  await tx.presetStar.deleteMany({ where: { userId } });

  const secret = { ownerId: userId, visibility: 'private' } as const;
  const versions = await tx.presetVersion.findMany({ where: { preset: secret }, select: { contentHash: true } });
  await tx.preset.deleteMany({ where: secret });
  await deleteUnusedContent(tx, [...new Set(versions.map(({ contentHash }) => contentHash))]);
  await tx.preset.updateMany({ where: { ownerId: userId }, data: { ownerId: null } });
}

/** Whatever refers to content keeps it: a version, a draft, a tournament. */
async function deleteUnusedContent(tx: Prisma.TransactionClient, hashes: string[]): Promise<void> {
  if (hashes.length === 0) return;
  const contents = await tx.presetContent.findMany({
    where: { hash: { in: hashes } },
    select: { hash: true, _count: true },
  });
  const unused = contents.filter(({ _count }) => Object.values(_count).every((count) => count === 0));
  await tx.presetContent.deleteMany({ where: { hash: { in: unused.map(({ hash }) => hash) } } });
}
