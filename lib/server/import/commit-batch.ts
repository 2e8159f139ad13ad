import { setImmediate } from 'node:timers/promises';
import type { Prisma } from '@/prisma/generated/client';
import { isUniqueViolation } from '../db/errors';
import type { Database } from '../db/open-database';
import type { Content } from '../presets/preset-content';

const ATTEMPTS = 10;

/** Runs `work` as one transaction, and again if the site or another import took one of its ids meanwhile. */
export async function commitBatch<T>(db: Database, work: (tx: Prisma.TransactionClient) => Promise<T>): Promise<T> {
  // SQLite's driver frees its statements only between turns of the event loop.
  await setImmediate();
  for (let attempt = 1; ; attempt++) {
    try {
      return await db.$transaction(work, { timeout: 60_000 });
    } catch (error) {
      if (!isUniqueViolation(error) || attempt === ATTEMPTS) throw error;
    }
  }
}

export async function addContents(tx: Prisma.TransactionClient, contents: Content[]): Promise<void> {
  const missing = new Map(contents.map((content) => [content.hash, content]));
  const found = await tx.presetContent.findMany({
    where: { hash: { in: [...missing.keys()] } },
    select: { hash: true },
  });
  for (const { hash } of found) missing.delete(hash);
  if (missing.size > 0) await tx.presetContent.createMany({ data: [...missing.values()] });
}
