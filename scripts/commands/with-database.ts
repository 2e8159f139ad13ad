import type { Database } from '@/lib/server/db/open-database';
import { readSettings } from '@/lib/server/settings';
import { PROJECT_ROOT } from '../project-root';

/** Runs a command on the database that `serve` would use. The site may be running meanwhile. */
export async function withDatabase<T>(work: (db: Database) => Promise<T>): Promise<T> {
  const { openDatabase } = await import('@/lib/server/db/open-database');
  const db = await openDatabase(readSettings(process.env), PROJECT_ROOT);
  return work(db).finally(() => db.$disconnect());
}
