import { createHash, randomBytes } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { knownMigrations, migrate, migrationsDir } from '../db/migrate';
import { connectTo } from '../db/open-database';
import { makeTempDir, PROJECT_ROOT } from './machine';

const urlOf = (server: string, name: string) => Object.assign(new URL(server), { pathname: name }).href;

async function administer<T>(server: string, work: (client: pg.Client) => Promise<T>) {
  const client = new pg.Client(server);
  await client.connect();
  return work(client).finally(() => client.end());
}

/** A migrated database to clone, named after the migrations so that it is never out of date. */
async function ensureTemplate(server: string, client: pg.Client) {
  const dir = migrationsDir(PROJECT_ROOT, 'postgresql');
  const hash = createHash('sha256');
  for (const name of knownMigrations(dir)) hash.update(name).update(readFileSync(join(dir, name, 'migration.sql')));
  const name = `town_center_template_${hash.digest('hex').slice(0, 12)}`;
  await client.query('SELECT pg_advisory_lock(1)');
  if (!(await client.query('SELECT 1 FROM pg_database WHERE datname = $1', [name])).rowCount) {
    const unfinished = `${name}_${randomBytes(4).toString('hex')}`;
    await client.query(`CREATE DATABASE ${unfinished}`);
    await migrate(await connectTo({ dataDir: '', databaseUrl: urlOf(server, unfinished) }), dir);
    await client.query(`ALTER DATABASE ${unfinished} RENAME TO ${name}`);
  }
  await client.query('SELECT pg_advisory_unlock(1)');
  return name;
}

/**
 * A place for a database with no rows: on the PostgreSQL server at `server`, or in SQLite if that is empty. A `bare`
 * one has no tables either.
 */
export async function createLocation({ server = process.env.TEST_DATABASE_URL, bare = false } = {}) {
  const dataDir = makeTempDir();
  const name = `town_center_test_${randomBytes(8).toString('hex')}`;
  if (server) {
    await administer(server, async (client) =>
      client.query(`CREATE DATABASE ${name} TEMPLATE ${bare ? 'template0' : await ensureTemplate(server, client)}`),
    );
  }
  return {
    dataDir,
    databaseUrl: server ? urlOf(server, name) : undefined,
    async remove() {
      rmSync(dataDir, { recursive: true, force: true });
      if (server) await administer(server, (client) => client.query(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`));
    },
  };
}
