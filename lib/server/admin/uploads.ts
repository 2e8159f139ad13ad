import type { HideableKind, Target } from '@/lib/admin/target';
import type { Database } from '../db/open-database';
import { picturesIn } from '../pictures/owner-data';

const MAX_SHOWN = 100;

async function hashesOf(db: Database, { kind, id }: Target<HideableKind>): Promise<string[]> {
  if (kind === 'picture') return [id];
  if (kind === 'tournament') return [];
  const select = { content: true };
  const row =
    kind === 'draft'
      ? await db.draft.findUnique({ where: { id }, select })
      : await db.presetVersion.findFirst({ where: { presetId: id }, orderBy: { number: 'desc' }, select });
  return picturesIn(row?.content.body ?? '');
}

/** The picture itself, or those of a draft or of a preset's newest version, even if they were taken down. */
export async function listUploadsShownBy(
  db: Database,
  target: Target<HideableKind>,
): Promise<{ hash: string; bytes: Uint8Array }[]> {
  const hashes = [...new Set(await hashesOf(db, target))].slice(0, MAX_SHOWN);
  return db.picture.findMany({ where: { hash: { in: hashes } }, select: { hash: true, bytes: true } });
}
