import type { PrismaClient } from '@/prisma/generated/client';
import { dialectOf, type DatabaseLocation, type Transact } from './connection';
import { migrate, migrationsDir } from './migrate';

/** Code that Next bundles may import this type, but never Prisma itself. */
export type Database = PrismaClient;

const origins = new WeakMap<Database, DatabaseLocation & { root: string }>();

/** Opens a site's database, migrating it as needed. A plain folder means SQLite. `root` is the project's folder. */
export async function openDatabase(where: DatabaseLocation | string, root: string): Promise<Database> {
  const location = typeof where === 'string' ? { dataDir: where } : where;
  await migrate(await connectTo(location), migrationsDir(root, dialectOf(location)));
  const { dataDir, databaseUrl } = location;
  const db = databaseUrl
    ? (await import('./postgresql')).openPostgresql(databaseUrl)
    : await (await import('./sqlite')).openSqlite(dataDir);
  origins.set(db, { dataDir, databaseUrl, root });
  return db;
}

/** What a database was opened with, for opening a further connection to it. */
export function originOf(db: Database): DatabaseLocation & { root: string } {
  const origin = origins.get(db);
  if (!origin) throw new Error('This database did not come from openDatabase.');
  return origin;
}

/** Only the driver that is used is loaded. */
export async function connectTo({ dataDir, databaseUrl }: DatabaseLocation): Promise<Transact> {
  return databaseUrl
    ? (await import('./postgresql')).connectPostgresql(databaseUrl)
    : (await import('./sqlite')).connectSqlite(dataDir);
}
