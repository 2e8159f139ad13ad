import { rmSync } from 'node:fs';
import { beforeAll, onTestFinished } from 'vitest';
import type { DatabaseLocation, Dialect } from '../db/connection';
import { openDatabase } from '../db/open-database';
import { makeTempDir, PROJECT_ROOT } from './machine';
import { hasPostgres, startPostgres } from './postgres';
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

/** A folder that is removed when the calling test ends. */
export function scratchDir() {
  const dir = makeTempDir();
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** For a file whose tests need both databases. It starts a PostgreSQL unless `TEST_DATABASE_URL` names one. */
export function bothDatabases() {
  let server = process.env.TEST_DATABASE_URL;
  beforeAll(async () => {
    if (server || !hasPostgres) return;
    const postgres = await startPostgres();
    server = postgres.url;
    return postgres.stop;
  });
  return {
    available: (dialect: Dialect) => dialect === 'sqlite' || Boolean(server) || hasPostgres,
    /** A database without tables, removed when the calling test ends. */
    locate: (dialect: Dialect) => testLocation({ server: dialect === 'sqlite' ? '' : server, bare: true }),
  };
}
