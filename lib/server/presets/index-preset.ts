import { indexWords } from '@/lib/library/search-words';
import type { Prisma } from '@/prisma/generated/client';
import type { Database } from '../db/open-database';
import { parseContent } from './preset-content';
import { splitTags } from './preset-record';

const BATCH = 200;

export function wordBytes(word: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(word);
}

/** Rewrites the words by which a preset is found. Call it in the transaction that has just changed the preset. */
export async function indexPreset(tx: Prisma.TransactionClient, presetId: string): Promise<void> {
  const { content, preset: row } = await tx.presetVersion.findFirstOrThrow({
    where: { presetId },
    orderBy: { number: 'desc' },
    select: { content: true, preset: { select: { description: true, tags: true, starter: true } } },
  });
  const words = indexWords({ ...row, tags: splitTags(row.tags), preset: parseContent(content.body) });
  await tx.presetWord.deleteMany({ where: { presetId } });
  await tx.presetWord.createMany({ data: words.map((word) => ({ presetId, word: wordBytes(word) })) });
}

/** Indexes the presets that were stored before there was a library, and counts their drafts. Any other has a word. */
export async function indexOlderPresets(db: Database): Promise<void> {
  for (let after = ''; ;) {
    const older = await db.preset.findMany({
      where: { id: { gt: after }, words: { none: {} } },
      orderBy: { id: 'asc' },
      take: BATCH,
      select: { id: true },
    });
    if (older.length === 0) return;
    for (const { id } of older) {
      await db.$transaction(async (tx) => {
        const draftCount = await tx.draft.count({ where: { presetId: id, listed: true, finishedAt: { not: null } } });
        await tx.preset.update({ where: { id }, data: { draftCount }, select: { id: true } });
        await indexPreset(tx, id);
      });
      after = id;
    }
  }
}
