import { LRUCache } from 'lru-cache';
import { apply } from '@/lib/draft/apply';
import { newDraft, type Draft } from '@/lib/draft/draft';
import type { Entry, Setup } from '@/lib/draft/log';
import type { Preset } from '@/lib/preset/preset';
import type { Prisma } from '@/prisma/generated/client';
import type { Database } from '../db/open-database';
import { parseContent } from '../presets/preset-content';

export const WHOLE_DRAFT = {
  content: true,
  entries: { select: { body: true }, orderBy: { seq: 'asc' } },
} as const satisfies Prisma.DraftInclude;

/** Drafts of one preset share one copy of it, and with that whatever the rules have worked out about it. */
const presets = new LRUCache<string, Preset>({ maxSize: 8 * 1024 * 1024 });

function presetOf({ hash, body }: { hash: string; body: string }): Preset {
  const preset = presets.get(hash) ?? parseContent(body);
  presets.set(hash, preset, { size: body.length });
  return preset;
}

export function foldDraft(row: Prisma.DraftGetPayload<{ include: typeof WHOLE_DRAFT }>): Draft {
  const start = newDraft({
    id: row.id,
    preset: presetOf(row.content),
    presetId: row.presetId,
    presetVersion: row.presetVersion,
    setup: JSON.parse(row.setup) as Setup,
    createdAt: row.createdAt.getTime(),
  });
  return row.entries.map(parseEntry).reduce(apply, start);
}

export async function loadDraft(db: Database, id: string): Promise<Draft | null> {
  const row = await db.draft.findUnique({ where: { id }, include: WHOLE_DRAFT });
  return row && foldDraft(row);
}

export async function loadEntriesAfter(db: Database, { id, seq }: Draft): Promise<Entry[]> {
  const rows = await db.draftEntry.findMany({ ...WHOLE_DRAFT.entries, where: { draftId: id, seq: { gt: seq } } });
  return rows.map(parseEntry);
}

function parseEntry({ body }: { body: string }): Entry {
  return JSON.parse(body) as Entry;
}
