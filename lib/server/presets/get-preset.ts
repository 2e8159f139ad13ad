import type { Preset } from '@/lib/preset/preset';
import type { Database } from '../db/open-database';
import { parseContent } from './preset-content';

export interface StoredPreset {
  id: string;
  /** The newest version. */
  preset: Preset;
  contentHash: string;
  version: number;
  owner: { id: string; name: string } | null;
  starter: boolean;
  updatedAt: Date;
}

export async function getPreset(db: Database, id: string): Promise<StoredPreset | null> {
  const newest = await db.presetVersion.findFirst({
    where: { presetId: id },
    orderBy: { number: 'desc' },
    select: {
      number: true,
      content: true,
      preset: { select: { starter: true, updatedAt: true, owner: { select: { id: true, name: true } } } },
    },
  });
  if (!newest) return null;
  const { number: version, content, preset: row } = newest;
  return { id, preset: parseContent(content.body), contentHash: content.hash, version, ...row };
}
