import type { PresetRecord } from '@/lib/library/search';
import { readVersionCode } from '@/lib/library/version-code';
import type { Preset } from '@/lib/preset/preset';
import type { Database } from '../db/open-database';
import { parseContent } from './preset-content';
import { readableBy, RECORD, toRecord } from './preset-record';

export interface StoredPreset extends PresetRecord {
  /** The version that was asked for. */
  preset: Preset;
  contentHash: string;
  version: number;
  savedAt: Date;
}

interface GetPreset {
  /** Without it, a private preset is not found. */
  viewerId?: string | null;
  /** The newest, unless this or the code names one. */
  version?: number | null;
  /** For an administrator. */
  evenHidden?: boolean;
}

/** `code` is a preset's id or a version's code. Null if there is no such thing, or the viewer may not know of it. */
export async function getPreset(
  db: Database,
  code: string,
  { viewerId, version, evenHidden }: GetPreset = {},
): Promise<StoredPreset | null> {
  const named = readVersionCode(code);
  const number = version ?? named.version;
  // The database would answer a number that is no 32-bit integer with an error.
  if (number !== undefined && number !== (number | 0)) return null;
  const row = await db.presetVersion.findFirst({
    where: {
      presetId: named.id,
      number,
      preset: { ...readableBy(viewerId), ...(evenHidden && { hidden: undefined }) },
    },
    orderBy: { number: 'desc' },
    select: { number: true, createdAt: true, content: true, preset: { select: RECORD } },
  });
  return (
    row && {
      ...toRecord(row.preset),
      preset: parseContent(row.content.body),
      contentHash: row.content.hash,
      version: row.number,
      savedAt: row.createdAt,
    }
  );
}
