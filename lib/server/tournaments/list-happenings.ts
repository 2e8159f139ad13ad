import type { Happening } from '@/lib/tournament/happening';
import type { Database } from '../db/open-database';
import { HAPPENING, readHappening } from './stored';

interface Page {
  /** Only lines whose `seq` lies between these. */
  after?: number;
  before?: number;
  types?: Happening['event']['type'][];
  order: 'asc' | 'desc';
  take?: number;
}

/** A page of a tournament's log, its matches' lines included. */
export async function listHappenings(
  db: Database,
  tournamentId: string,
  { after, before, types, order, take }: Page,
): Promise<Happening[]> {
  const rows = await db.happening.findMany({
    where: { tournamentId, seq: { gt: after, lt: before }, type: types && { in: types } },
    include: HAPPENING,
    orderBy: { seq: order },
    take,
  });
  return rows.map(readHappening);
}
