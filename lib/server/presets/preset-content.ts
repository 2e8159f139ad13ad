import { createHash } from 'node:crypto';
import type { Preset } from '@/lib/preset/preset';
import { isUniqueViolation } from '../db/errors';
import type { Database } from '../db/open-database';

export interface Content {
  hash: string;
  body: string;
}

export function contentOf(preset: Preset): Content {
  const body = JSON.stringify(preset);
  return { hash: createHash('sha256').update(body).digest('hex'), body };
}

/** Stores a preset's content unless it is there already, and gives its hash. Call it outside any transaction. */
export async function storeContent(db: Database, preset: Preset): Promise<string> {
  const { hash, body } = contentOf(preset);
  if (await db.presetContent.findUnique({ where: { hash }, select: { hash: true } })) return hash;
  try {
    await db.presetContent.create({ data: { hash, body }, select: { hash: true } });
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
  }
  return hash;
}

/** Content was checked before it was stored. Checking it again would let a stricter check break old drafts. */
export function parseContent(body: string): Preset {
  return JSON.parse(body);
}
