import { onTestFinished } from 'vitest';
import type { DatabaseLocation } from '../db/connection';
import { openDatabase } from '../db/open-database';
import { PROJECT_ROOT } from './machine';
import { createLocation } from './test-location';

/** The `{ dataDir, databaseUrl }` of an empty database that is removed when the calling test ends. */
export async function testLocation(options?: Parameters<typeof createLocation>[0]) {
  const { remove, ...location } = await createLocation(options);
  onTestFinished(remove);
  return location;
}

/** A real, migrated database, open until the calling test ends. It is a new one unless a location is given. */
export async function testDatabase(location?: DatabaseLocation) {
  const db = await openDatabase(location ?? (await testLocation()), PROJECT_ROOT);
  onTestFinished(() => db.$disconnect());
  return db;
}
