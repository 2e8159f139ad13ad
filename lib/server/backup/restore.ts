import { AppError, isAppError } from '@/lib/app-error';
import { dialectOf, type DatabaseLocation, type Transaction } from '../db/connection';
import { appliedMigrations, applyMigrations, knownMigrations, migrationsDir } from '../db/migrate';
import { connectTo } from '../db/open-database';
import type { Totals } from './format';
import { loadRows } from './load-rows';
import { checkBackup, readBackup } from './read-backup';
import { listTables, quote } from './tables';

/**
 * In one transaction: makes the tables as they were at the backup, fills them, and applies the later migrations,
 * which thus treat the rows as they would have in an upgrade.
 */
export async function restore(location: DatabaseLocation, root: string, file: string): Promise<Totals> {
  const { migration } = await checkBackup(file);
  const dir = migrationsDir(root, dialectOf(location));
  if (!knownMigrations(dir).includes(migration)) {
    throw new AppError('bad-input', `${file} comes from a newer version of Town Center (it has ${migration}).`);
  }
  const transact = await connectTo(location);
  return transact('write', async (tx) => {
    await refuseUsed(tx, migration);
    await applyMigrations(tx, dir, migration);
    const totals = await loadRows(tx, readBackup(file)).catch((error: Error) => {
      throw isAppError(error) ? error : new AppError('bad-input', `Nothing was restored: ${error.message}.`);
    });
    await applyMigrations(tx, dir);
    return totals;
  });
}

async function refuseUsed(tx: Transaction, migration: string): Promise<void> {
  const advice = `Restore into a new ${tx.dialect === 'sqlite' ? 'DATA_DIR' : 'database'}, before starting the site on it.`;
  const { tables, hasHistory } = await listTables(tx);
  for (const { name } of tables) {
    const rows = await tx.query(`SELECT 1 FROM ${quote(name)} LIMIT 1`);
    if (rows.length > 0) throw new AppError('bad-setup', `The database holds data (in ${name}). ${advice}`);
  }
  if (hasHistory && (await appliedMigrations(tx)).some((name) => name > migration)) {
    throw new AppError('bad-setup', `The database has tables that are newer than the backup's. ${advice}`);
  }
}
