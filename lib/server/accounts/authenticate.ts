import { type Credentials, nameKey } from '@/lib/account/credentials';
import type { User } from '@/lib/account/user';
import type { Database } from '../db/open-database';
import { verifyPassword } from './password-hash';

/** The account that these credentials open, if any. */
export async function authenticate(db: Database, { name, password }: Credentials): Promise<User | null> {
  const user = await db.user.findUnique({ where: { nameKey: nameKey(name) } });
  const matches = await verifyPassword(password, user?.passwordHash ?? undefined);
  return user && matches ? { id: user.id, name: user.name } : null;
}
