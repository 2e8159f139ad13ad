import type { Standing } from '@/lib/account/user';
import type { Database } from '../db/open-database';

export async function getStanding(db: Database, id: string): Promise<Standing> {
  const user = await db.user.findUnique({ where: { id }, select: { admin: true, hidings: { take: 1 } } });
  return { admin: user?.admin ?? false, hasHidden: Boolean(user?.hidings.length) };
}
