import { createHash } from 'node:crypto';
import { createWriteStream, existsSync, renameSync, rmSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { AppError } from '@/lib/app-error';
import type { DatabaseLocation, Transaction } from '../db/connection';
import { appliedMigrations, knownMigrations, migrationsDir } from '../db/migrate';
import { connectTo } from '../db/open-database';
import { sqliteFile } from '../db/sqlite';
import { fileFault } from './file-fault';
import { FORMAT, FORMAT_VERSION, type Content, type Header, type Totals } from './format';
import { readRows } from './read-rows';
import { listTables, type Table } from './tables';

/**
 * Writes the database as it is at one moment, holding up nobody. It does not migrate, so a newer version can back up
 * a running older one. `file` appears only once it is whole.
 */
export async function backUp(location: DatabaseLocation, root: string, file: string): Promise<Totals> {
  if (existsSync(file)) throw new AppError('bad-input', `${file} exists already. Choose another name.`);
  if (!location.databaseUrl && !existsSync(sqliteFile(location.dataDir))) {
    throw new AppError('bad-setup', `There is no database in ${location.dataDir}. Set DATA_DIR or DATABASE_URL.`);
  }
  const transact = await connectTo(location);
  const partial = `${file}.${process.pid}.partial`;
  try {
    const totals = await transact('read', async (tx) => {
      const { tables, hasHistory } = await listTables(tx);
      const header = makeHeader(hasHistory ? await appliedMigrations(tx) : [], root);
      const totals = { tables: tables.length, rows: 0 };
      // It holds password hashes and the session secret.
      const output = createWriteStream(partial, { mode: 0o600, flush: true });
      await pipeline(lines(tx, header, tables, totals), createGzip({ level: 3 }), output);
      return totals;
    });
    renameSync(partial, file);
    return totals;
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw fileFault(error, `Cannot write ${file}`);
  }
}

function makeHeader(applied: string[], root: string): Header {
  const migration = applied.at(-1);
  if (!migration) throw new AppError('bad-setup', 'The database has never been used by Town Center.');
  const [firstShared = ''] = knownMigrations(migrationsDir(root, 'postgresql'));
  if (migration < firstShared) {
    throw new AppError('bad-setup', 'The database is from a version without backups. Start the site once, then retry.');
  }
  return { format: FORMAT, version: FORMAT_VERSION, migration, createdAt: new Date().toISOString() };
}

async function* lines(tx: Transaction, header: Header, tables: Table[], totals: Totals): AsyncGenerator<string> {
  const hash = createHash('sha256');
  const write = (records: (Header | Content)[]): string => {
    const text = records.map((record) => `${JSON.stringify(record)}\n`).join('');
    hash.update(text);
    return text;
  };
  yield write([header]);
  for (const table of tables) {
    yield write([{ table }]);
    for await (const rows of readRows(tx, table)) {
      totals.rows += rows.length;
      yield write(rows);
    }
  }
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}
