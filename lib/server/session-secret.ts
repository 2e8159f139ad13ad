import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isUniqueViolation } from './db/errors';
import type { Database } from './db/open-database';

/** The key that seals session cookies. Kept in the database, it is the same on every node and after a restore. */
export async function loadSessionSecret(db: Database, dataDir: string): Promise<string> {
  const name = 'session';
  const stored = await db.secret.findUnique({ where: { name } });
  if (stored) return stored.value;

  // Earlier versions kept it in a file.
  const file = join(dataDir, 'session-secret');
  const value = (existsSync(file) && readFileSync(file, 'utf8').trim()) || randomBytes(32).toString('base64url');
  await db.secret.create({ data: { name, value } }).catch((error: unknown) => {
    if (!isUniqueViolation(error)) throw error;
  });
  return (await db.secret.findUniqueOrThrow({ where: { name } })).value;
}
