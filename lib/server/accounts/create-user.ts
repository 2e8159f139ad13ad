import {
  checkNewCredentials,
  type CredentialProblems,
  type Credentials,
  nameKey,
  tidyName,
} from '@/lib/account/credentials';
import type { User } from '@/lib/account/user';
import { isUniqueViolation } from '../db/errors';
import type { Database } from '../db/open-database';
import { randomLetters } from '../ids';
import { hashPassword } from './password-hash';

export const USER_ID_LENGTH = 22;

type Creation = { ok: true; user: User } | { ok: false; problems: CredentialProblems };

export async function createUser(db: Database, credentials: Credentials): Promise<Creation> {
  const problems = checkNewCredentials(credentials);
  if (problems) return { ok: false, problems };

  const user = { id: randomLetters(USER_ID_LENGTH), name: tidyName(credentials.name) };
  const passwordHash = await hashPassword(credentials.password);
  try {
    await db.user.create({ data: { ...user, nameKey: nameKey(user.name), passwordHash } });
    return { ok: true, user };
  } catch (error) {
    if (isUniqueViolation(error)) return { ok: false, problems: { name: 'name-taken' } };
    throw error;
  }
}
