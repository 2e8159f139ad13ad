import { createHash } from 'node:crypto';
import { MAX_PICTURES_A_DAY, PICTURES_PATH, type PictureUpload } from '@/lib/preset/picture';
import { isUniqueViolation } from '../db/errors';
import type { Database } from '../db/open-database';
import type { Services } from '../services';

const DAY_MS = 24 * 60 * 60 * 1000;

/** Checks, re-encodes and stores a picture. The same picture always gets the same address. */
export async function savePicture(
  { db, encodePicture }: Pick<Services, 'db' | 'encodePicture'>,
  { file, uploaderId }: { file: Uint8Array; uploaderId: string },
): Promise<PictureUpload> {
  const bytes = await encodePicture(file);
  if ('refusal' in bytes) return bytes;
  const recent = await db.picture.count({ where: { uploaderId, createdAt: { gt: new Date(Date.now() - DAY_MS) } } });
  if (recent >= MAX_PICTURES_A_DAY) return { refusal: 'too-many', limit: MAX_PICTURES_A_DAY };

  const hash = createHash('sha256').update(bytes).digest('hex');
  if (await db.hiding.count({ where: { kind: 'picture', targetId: hash } })) return { refusal: 'taken-down' };
  await db.picture.create({ data: { hash, uploaderId, bytes }, select: { hash: true } }).catch((error: unknown) => {
    if (!isUniqueViolation(error)) throw error;
  });
  return { url: `${PICTURES_PATH}/${hash}` };
}

export async function getPicture(db: Database, hash: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  if (!/^[0-9a-f]{64}$/.test(hash)) return undefined;
  return (await db.picture.findUnique({ where: { hash, hidden: false }, select: { bytes: true } }))?.bytes;
}
