import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AppError } from '@/lib/app-error';
import type { Dialect, Transact, Transaction } from './connection';

/** Prisma's own table, so that its command line and this runner agree on what has been applied. */
export const HISTORY_TABLE = '_prisma_migrations';

export function migrationsDir(root: string, dialect: Dialect): string {
  return join(root, dialect === 'sqlite' ? 'prisma/migrations' : 'prisma/postgresql/migrations');
}

/** Oldest first. */
export function knownMigrations(dir: string): string[] {
  return readdirSync(dir, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort();
}

export async function appliedMigrations(tx: Transaction): Promise<string[]> {
  const rows = await tx.query<[string]>(`SELECT migration_name FROM ${HISTORY_TABLE} WHERE finished_at IS NOT NULL`);
  return rows.map(([name]) => name).sort();
}

/**
 * Applies the pending migrations, all or none, while other nodes wait. Prisma's `migrate deploy` needs an engine that
 * is downloaded from outside npm, which start-up must not depend on.
 */
export function migrate(transact: Transact, dir: string): Promise<void> {
  return transact('write', (tx) => applyMigrations(tx, dir));
}

/** With `last`, it stops after the migration of that name. */
export async function applyMigrations(tx: Transaction, dir: string, last?: string): Promise<void> {
  const time = tx.dialect === 'sqlite' ? 'DATETIME' : 'TIMESTAMPTZ';
  await tx.script(`CREATE TABLE IF NOT EXISTS ${HISTORY_TABLE} (
    id VARCHAR(36) PRIMARY KEY, checksum VARCHAR(64) NOT NULL, finished_at ${time},
    migration_name VARCHAR(255) NOT NULL, logs TEXT, rolled_back_at ${time},
    started_at ${time} NOT NULL DEFAULT CURRENT_TIMESTAMP, applied_steps_count INTEGER NOT NULL DEFAULT 0)`);
  const [applied, known] = [await appliedMigrations(tx), knownMigrations(dir)];
  const foreign = applied.find((name) => !known.includes(name));
  if (foreign) {
    const advice = 'Install that version, or restore an earlier backup.';
    throw new AppError(
      'bad-setup',
      `The database comes from a newer version of Town Center (it has ${foreign}). ${advice}`,
    );
  }
  for (const name of known.filter((name) => !applied.includes(name) && (!last || name <= last))) {
    const sql = readFileSync(join(dir, name, 'migration.sql'), 'utf8');
    await tx.script(sql);
    await tx.query(
      `INSERT INTO ${HISTORY_TABLE} (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES (?, ?, ?, CURRENT_TIMESTAMP, 1)`,
      [randomUUID(), createHash('sha256').update(sql).digest('hex'), name],
    );
  }
}
