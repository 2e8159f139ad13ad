import { SAVE_LIMITS, type SavedSettings, type SavesOutcome, tidyName } from '@/lib/tetris/saved-settings';
import { checkSettings } from '@/lib/tetris/settings';
import { writeShareQuery } from '@/lib/tetris/share-link';
import type { Database } from '../db/open-database';

export async function listSaves(db: Database, ownerId: string): Promise<SavedSettings[]> {
  const saves = await db.tetrisSave.findMany({ where: { ownerId }, select: { name: true, query: true } });
  return saves.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

/** Replaces whatever the owner has saved under that name. */
export async function putSave(
  db: Database,
  { ownerId, ...given }: { ownerId: string; name: string; settings: unknown },
): Promise<SavesOutcome> {
  const name = tidyName(given.name);
  if (!name || name.length > SAVE_LIMITS.nameLength) return { ok: false, refusal: 'bad-name' };
  const check = checkSettings(given.settings);
  if (!check.ok) return { ok: false, refusal: 'bad-settings' };
  const others = await db.tetrisSave.count({ where: { ownerId, name: { not: name } } });
  if (others >= SAVE_LIMITS.count) return { ok: false, refusal: 'too-many' };

  const query = writeShareQuery(check.settings);
  await db.tetrisSave.upsert({
    where: { ownerId_name: { ownerId, name } },
    create: { ownerId, name, query },
    update: { query },
  });
  return { ok: true, saves: await listSaves(db, ownerId) };
}

export async function deleteSave(
  db: Database,
  { ownerId, name }: { ownerId: string; name: string },
): Promise<SavesOutcome> {
  await db.tetrisSave.deleteMany({ where: { ownerId, name } });
  return { ok: true, saves: await listSaves(db, ownerId) };
}
