import { builtInLike } from '@/lib/catalog/added-name';
import type { AddedKind, AddedOption } from '@/lib/catalog/added-options';
import type { Database } from '../db/open-database';

/** In the order in which they were added. Each request reads them afresh, so all nodes agree. */
export async function listAdded(db: Database): Promise<AddedOption[]> {
  const rows = await db.addedOption.findMany({
    select: { id: true, kind: true, name: true, pictureHash: true, retired: true },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  });
  return rows.map((row) => ({ ...row, kind: row.kind as AddedKind }));
}

/** Those for the preset editor. One that a later release brings along gives way to the built-in one. */
export async function listOffered(db: Database): Promise<AddedOption[]> {
  return (await listAdded(db)).filter((option) => !option.retired && !builtInLike(option));
}
