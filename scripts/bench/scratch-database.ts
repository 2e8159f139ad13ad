import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase, type Database } from '@/lib/server/db/open-database';
import { PROJECT_ROOT } from '../project-root';

export async function withScratchDatabase<T>(work: (db: Database) => Promise<T>): Promise<T> {
  const dataDir = mkdtempSync(join(tmpdir(), 'town-center-bench-'));
  const db = await openDatabase(dataDir, PROJECT_ROOT);
  try {
    return await work(db);
  } finally {
    await db.$disconnect();
    rmSync(dataDir, { recursive: true, force: true });
  }
}
