import type { User } from '@/lib/account/user';
import type { Database } from '../db/open-database';
import { findUserByName } from './find-user';

/** All that anyone may know of an account. */
export async function getProfile(db: Database, name: string): Promise<(User & { createdAt: Date }) | null> {
  const user = await findUserByName(db, name);
  return (
    user &&
    db.user.findUnique({ where: { id: user.id, suspension: null }, select: { id: true, name: true, createdAt: true } })
  );
}
