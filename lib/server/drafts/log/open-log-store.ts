import { originOf, type Database } from '../../db/open-database';
import type { LogStore } from './log-store';

/** A connection of its own to the same database, opened when it is first needed. */
export function openLogStore(db: Database): LogStore {
  let opened: Promise<LogStore> | undefined;
  return {
    commit: async (batch) => (await (opened ??= open(db))).commit(batch),
    close: async () => (await opened)?.close(),
  };
}

async function open(db: Database): Promise<LogStore> {
  const { dataDir, databaseUrl, root } = originOf(db);
  if (databaseUrl) {
    const [{ PostgresLog }, { createPool }] = await Promise.all([
      import('./postgres-log'),
      import('../../db/postgresql'),
    ]);
    return new PostgresLog(createPool(databaseUrl, 2));
  }
  const [{ SqliteLog }, { sqliteFile }] = await Promise.all([import('./sqlite-log'), import('../../db/sqlite')]);
  return new SqliteLog(sqliteFile(dataDir), root);
}
