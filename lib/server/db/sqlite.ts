import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createClient, type Client, type Config } from '@libsql/client';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { PrismaClient } from '@/prisma/generated/client';
import type { Transact } from './connection';
import { prepareDataDir, explainFileFault } from './data-dir';
import { replacingNul } from './replace-nul';

const BUSY_TIMEOUT_MS = 5000;

export function sqliteFile(dataDir: string): string {
  return join(dataDir, 'town-center.db');
}

/**
 * Prisma's transactions take the write lock only when they first write, and then fail at once if another connection,
 * such as the drafts' log, has written since they read. These take it from the start, and so wait their turn.
 */
class WritersFirst extends PrismaLibSql {
  override createClient(config: Config): Client {
    // npm applies our override only in a checkout. In an installed package the adapter has its own, leaky client.
    const client = createClient(config);
    const begin = client.transaction.bind(client);
    return Object.assign(client, { transaction: () => begin('write') });
  }
}

export async function openSqlite(dataDir: string): Promise<PrismaClient> {
  const url = pathToFileURL(sqliteFile(dataDir)).href;
  const db = new PrismaClient({ adapter: replacingNul(new WritersFirst({ url, timeout: BUSY_TIMEOUT_MS })) });
  await db.$queryRaw`PRAGMA synchronous = FULL`;
  // A search looks up thousands of scattered rows. SQLite's own cache is small, and every commit of a draft empties it.
  await db.$queryRaw`PRAGMA mmap_size = 268435456`;
  return db;
}

export function connectSqlite(dataDir: string): Transact {
  return async (mode, work) => {
    if (mode === 'write') prepareDataDir(sqliteFile(dataDir));
    const client = createClient({ url: pathToFileURL(sqliteFile(dataDir)).href, timeout: BUSY_TIMEOUT_MS });
    try {
      await client.execute('PRAGMA journal_mode = WAL');
      // SQLite alters a table by rebuilding it, which would otherwise cascade into the rows that refer to it.
      await client.execute('PRAGMA foreign_keys = OFF');
      const transaction = await client.transaction(mode);
      try {
        const result = await work({
          dialect: 'sqlite',
          async query<Row>(sql: string, args = []) {
            const { rows } = await transaction.execute({ sql, args });
            return rows.map((row) => Array.from(row, (c) => (c instanceof ArrayBuffer ? new Uint8Array(c) : c)) as Row);
          },
          script: (text) => transaction.executeMultiple(text),
        });
        await transaction.commit();
        return result;
      } finally {
        transaction.close();
      }
    } catch (error) {
      throw explainFileFault(error, sqliteFile(dataDir));
    } finally {
      client.close();
    }
  };
}
