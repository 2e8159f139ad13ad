import { type Credentials, nameKey } from '@/lib/account/credentials';
import type { Database } from '../db/open-database';
import { verifyPassword } from './password-hash';
import type { Admission } from './session';

/** The account that these credentials open, if any. */
export async function authenticate(db: Database, { name, password }: Credentials): Promise<Admission | null> {
  const user = await db.user.findUnique({ where: { nameKey: nameKey(name) } });
  const matches = await verifyPassword(password, user?.passwordHash ?? undefined);
  return user && matches ? { id: user.id, sessionEpoch: user.sessionEpoch } : null;
}
