import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isUniqueViolation } from './db/errors';
import type { Database } from './db/open-database';

/** The key that seals session cookies. Kept in the database, it is the same on every node and after a restore. */
export async function loadSessionSecret(db: Database, dataDir: string): Promise<string> {
  const name = 'session';
  const stored = await db.secret.findUnique({ where: { name } });
  if (stored) return stored.value;
  await db.secret.create({ data: { name, value: firstSecret(dataDir) } }).catch((error: unknown) => {
    if (!isUniqueViolation(error)) throw error;
  });
  return (await db.secret.findUniqueOrThrow({ where: { name } })).value;
}

function firstSecret(dataDir: string): string {
  const file = join(dataDir, 'session-secret');
  if (!existsSync(file)) {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    // Renamed into place, so that a crash cannot leave an empty secret behind.
    writeFileSync(`${file}.new`, randomBytes(32).toString('base64url'), { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
  }
  return readFileSync(file, 'utf8').trim();
}
