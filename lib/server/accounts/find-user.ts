import { nameKey } from '@/lib/account/credentials';
import type { User } from '@/lib/account/user';
import type { Database } from '../db/open-database';

/** Finds the account however its name is typed: case, width and spacing make no difference. */
export async function findUserByName(db: Database, name: string): Promise<User | null> {
  // No name holds a NUL, and PostgreSQL refuses to look for one.
  if (name.includes('\0')) return null;
  return db.user.findUnique({ where: { nameKey: nameKey(name) }, select: { id: true, name: true } });
}
