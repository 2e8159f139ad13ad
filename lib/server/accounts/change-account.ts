import { nameKey, nameProblem, type NameProblem, tidyName } from '@/lib/account/credentials';
import { isUniqueViolation } from '../db/errors';
import type { Database } from '../db/open-database';
import { hashPassword } from './password-hash';
import type { Admission } from './session';

/** Sets a password that the caller has checked, and ends every session. Null if this one had been ended meanwhile. */
export async function changePassword(
  db: Database,
  { id, sessionEpoch }: Admission,
  password: string,
): Promise<Admission | null> {
  const data = { passwordHash: await hashPassword(password), sessionEpoch: sessionEpoch + 1 };
  const { count } = await db.user.updateMany({ where: { id, sessionEpoch }, data });
  return count ? { id, sessionEpoch: data.sessionEpoch } : null;
}

export async function endAllSessions(db: Database, userId: string): Promise<void> {
  await db.user.updateMany({ where: { id: userId }, data: { sessionEpoch: { increment: 1 } } });
}

/** Returns what is wrong with the name, if anything is. */
export async function renameUser(db: Database, userId: string, name: string): Promise<NameProblem | undefined> {
  const problem = nameProblem(name);
  if (problem) return problem;
  try {
    await db.user.updateMany({ where: { id: userId }, data: { name: tidyName(name), nameKey: nameKey(name) } });
    return undefined;
  } catch (error) {
    if (isUniqueViolation(error)) return 'name-taken';
    throw error;
  }
}
