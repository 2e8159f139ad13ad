import { rmSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { openDatabase } from '../db/open-database';
import { makeTempDir, PROJECT_ROOT } from './site-process';

/** A real, migrated, empty database that is removed when the calling test ends. */
export async function testDatabase() {
  const dataDir = makeTempDir();
  const db = await openDatabase(dataDir, PROJECT_ROOT);
  onTestFinished(async () => {
    await db.$disconnect();
    rmSync(dataDir, { recursive: true, force: true });
  });
  return db;
}
