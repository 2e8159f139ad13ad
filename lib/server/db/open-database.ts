import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { PrismaClient } from '@/prisma/generated/client';
import { migrate } from './migrate';

/** Code that Next bundles may import this type, but never Prisma itself. */
export type Database = PrismaClient;

/** Opens the SQLite file in `dataDir`, creating and migrating it as needed. `root` is the project's folder. */
export async function openDatabase(dataDir: string, root: string): Promise<Database> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const url = pathToFileURL(join(dataDir, 'town-center.db')).href;
  await migrate(url, join(root, 'prisma', 'migrations'));
  const db = new PrismaClient({ adapter: new PrismaLibSql({ url, timeout: 5000 }) });
  await db.$queryRaw`PRAGMA synchronous = FULL`;
  return db;
}
