import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient, type Client } from '@libsql/client';
import { AppError } from '@/lib/app-error';

// Prisma's own table, so that its command line and this runner agree on what has been applied.
const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY, checksum VARCHAR(64) NOT NULL, finished_at DATETIME,
  migration_name VARCHAR(255) NOT NULL, logs TEXT, rolled_back_at DATETIME,
  started_at DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP, applied_steps_count INTEGER NOT NULL DEFAULT 0)`;

/**
 * Applies each pending migration in a transaction of its own. Prisma's `migrate deploy` needs an engine that is
 * downloaded from outside npm, which start-up must not depend on.
 */
export async function migrate(url: string, migrationsDir: string): Promise<void> {
  const client = createClient({ url });
  try {
    await client.execute('PRAGMA journal_mode = WAL');
    // SQLite alters a table by rebuilding it, which would otherwise cascade into the rows that refer to it.
    await client.execute('PRAGMA foreign_keys = OFF');
    await client.execute(CREATE_HISTORY);
    const history = await client.execute('SELECT migration_name FROM _prisma_migrations WHERE finished_at IS NOT NULL');
    const applied = history.rows.map((row) => String(row.migration_name));
    const known = readdirSync(migrationsDir, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map((entry) => entry.name)
      .sort();

    const foreign = applied.find((name) => !known.includes(name));
    if (foreign) {
      throw new AppError('bad-setup', `The database comes from a newer version of Town Center (it has ${foreign}).`);
    }
    for (const name of known.filter((name) => !applied.includes(name))) {
      await applyMigration(client, name, readFileSync(join(migrationsDir, name, 'migration.sql'), 'utf8'));
    }
  } finally {
    client.close();
  }
}

async function applyMigration(client: Client, name: string, sql: string): Promise<void> {
  const transaction = await client.transaction('write');
  try {
    await transaction.executeMultiple(sql);
    await transaction.execute({
      sql: `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
            VALUES (?, ?, ?, CURRENT_TIMESTAMP, 1)`,
      args: [randomUUID(), createHash('sha256').update(sql).digest('hex'), name],
    });
    await transaction.commit();
  } finally {
    transaction.close();
  }
}
