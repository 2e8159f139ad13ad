import type { ActType, LoggedAct } from '@/lib/admin/act';
import { paged, type Paged } from '@/lib/admin/paging';
import type { Database } from '../db/open-database';

/** The newest first. */
export function listActs(db: Database, page = 1): Promise<Paged<LoggedAct>> {
  return paged(page, async (range) => {
    const rows = await db.adminAct.findMany({ ...range, orderBy: { id: 'desc' }, omit: { actorId: true } });
    return rows.map((row) => ({ ...row, type: row.type as ActType }));
  });
}
