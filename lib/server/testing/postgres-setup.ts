import { startPostgres } from './postgres';

/** Vitest's global set-up for `--mode postgresql`: one cluster for the run, unless `TEST_DATABASE_URL` names one. */
export default async function setUp() {
  if (process.env.TEST_DATABASE_URL) return;
  const postgres = await startPostgres();
  process.env.TEST_DATABASE_URL = postgres.url;
  return postgres.stop;
}
