import { setImmediate } from 'node:timers/promises';
import { PICTURES_PATH } from '@/lib/preset/picture';
import type { Database } from '../db/open-database';

const ROWS_AT_ONCE = 50;
const ADDRESS = new RegExp(`${PICTURES_PATH}/([0-9a-f]{64})`, 'g');

interface ExportedPicture {
  url: string;
  createdAt: Date;
  /** The picture itself as a `data:` address, because `url` may not outlive the account. */
  data: string;
}

/** The hashes of the uploaded pictures that a preset's stored content shows. */
export function picturesIn(body: string): string[] {
  return [...body.matchAll(ADDRESS)].map(([, hash = '']) => hash);
}

export async function listPicturesOf(db: Database, uploaderId: string): Promise<string[]> {
  const pictures = await db.picture.findMany({ where: { uploaderId }, select: { hash: true } });
  return pictures.map(({ hash }) => hash);
}

export async function exportPicturesOf(db: Database, userId: string, publicUrl: string): Promise<ExportedPicture[]> {
  const exported: ExportedPicture[] = [];
  for await (const batch of inBatches(await listPicturesOf(db, userId))) {
    for (const { hash, createdAt, bytes } of await db.picture.findMany({ where: { hash: { in: batch } } })) {
      const data = `data:image/webp;base64,${Buffer.from(bytes).toString('base64')}`;
      exported.push({ url: `${publicUrl}${PICTURES_PATH}/${hash}`, createdAt, data });
    }
  }
  return exported;
}

/**
 * Deletes those of the pictures that no preset, draft, tournament or added option shows. It reads all content, so not
 * in a transaction.
 */
export async function deleteUnusedPictures(db: Database, hashes: string[]): Promise<void> {
  const unused = new Set(hashes);
  for (let after: string | undefined = ''; after !== undefined && unused.size > 0; await setImmediate()) {
    // Filtering in the query would let a single page read the whole table.
    const contents: { hash: string; body: string }[] = await db.presetContent.findMany({
      where: { hash: { gt: after } },
      orderBy: { hash: 'asc' },
      take: ROWS_AT_ONCE,
    });
    for (const { body } of contents) for (const hash of picturesIn(body)) unused.delete(hash);
    after = contents.at(-1)?.hash;
  }
  for await (const batch of inBatches([...unused]))
    await db.picture.deleteMany({ where: { hash: { in: batch }, options: { none: {} } } });
}

/** Lets the draft clocks run between batches. */
async function* inBatches(hashes: string[]): AsyncGenerator<string[]> {
  for (let start = 0; start < hashes.length; start += ROWS_AT_ONCE) {
    yield hashes.slice(start, start + ROWS_AT_ONCE);
    await setImmediate();
  }
}
