import { type ApiTokenSummary, MAX_API_TOKENS } from '@/lib/account/api-token';
import { nameProblem, type NameProblem, tidyName } from '@/lib/account/credentials';
import type { User } from '@/lib/account/user';
import type { Database } from '../db/open-database';
import { randomLetters } from '../ids';
import { hashToken, newToken } from '../tokens';

/** Lets people and secret scanners tell what a leaked token is. */
const PREFIX = 'tc_';
/** A busy script would otherwise cost a write for each request. */
const LAST_USE_STEP_MS = 60_000;

type Creation = { ok: true; id: string; token: string } | { ok: false; problem: NameProblem | 'too-many-tokens' };

/** The token is in the result and nowhere else: only its hash is stored. */
export async function createApiToken(
  db: Database,
  { userId, name }: { userId: string; name: string },
): Promise<Creation> {
  const problem = nameProblem(name);
  if (problem) return { ok: false, problem };
  if ((await db.apiToken.count({ where: { userId } })) >= MAX_API_TOKENS)
    return { ok: false, problem: 'too-many-tokens' };

  const id = randomLetters(16);
  const token = PREFIX + newToken();
  await db.apiToken.create({ data: { id, userId, name: tidyName(name), hash: hashToken(token) } });
  return { ok: true, id, token };
}

/** Whose token this is, if anyone's. Notes the use, to the minute. */
export async function userOfApiToken(db: Database, token: string): Promise<User | null> {
  const found = await db.apiToken.findUnique({
    where: { hash: hashToken(token), user: { suspension: null } },
    select: { id: true, lastUsedAt: true, user: { select: { id: true, name: true } } },
  });
  if (!found) return null;
  if (Date.now() - (found.lastUsedAt?.getTime() ?? 0) >= LAST_USE_STEP_MS) {
    await db.apiToken.updateMany({ where: { id: found.id }, data: { lastUsedAt: new Date() } });
  }
  return found.user;
}

export function listApiTokens(db: Database, userId: string): Promise<ApiTokenSummary[]> {
  return db.apiToken.findMany({
    where: { userId },
    orderBy: { createdAt: 'desc' },
    select: { id: true, name: true, createdAt: true, lastUsedAt: true },
  });
}

export async function revokeApiToken(db: Database, { userId, id }: { userId: string; id: string }): Promise<void> {
  await db.apiToken.deleteMany({ where: { id, userId } });
}
