import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { AppError } from '@/lib/app-error';
import type { PrismaClient } from '@/prisma/generated/client';
import { PrismaClient as PostgresqlClient } from '@/prisma/generated/postgresql/client';
import type { Cell, Transact } from './connection';
import { replacingNul } from './replace-nul';

/** The lock that Prisma's own command line takes to migrate. */
const MIGRATION_LOCK = 72707369;
/** Also the longest wait for a free connection. */
const CONNECT_TIMEOUT_MS = 10_000;
const STATEMENT_TIMEOUT_MS = 10_000;

function clientConfig(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    fallback_application_name: 'town-center',
    // Times are stored in UTC without a zone. Compiling a query takes longer than any of ours runs.
    options: '-c TimeZone=UTC -c DateStyle=ISO -c jit=off',
  };
}

/** A lost connection also fails the query that was using it, which is where it is dealt with. */
function ignore(): void {}

/** Connections that are replaced as they break, and on which nothing waits for ever. */
export function createPool(url: string, max = 10): pg.Pool {
  const pool = new pg.Pool({
    ...clientConfig(url),
    max,
    statement_timeout: STATEMENT_TIMEOUT_MS,
    // For a server that has stopped answering altogether.
    query_timeout: STATEMENT_TIMEOUT_MS + 2000,
    // A frozen node must not keep its locks from the others.
    idle_in_transaction_session_timeout: STATEMENT_TIMEOUT_MS * 2,
  });
  pool.on('error', ignore);
  pool.on('connect', (client) => client.on('error', ignore));
  // Prisma hands a connection back even if its ROLLBACK timed out. The next caller's writes would join that
  // transaction, and be acknowledged but never committed.
  pool.on('release', (_error, released) => {
    const client = released as unknown as pg.Client & { readyForQuery: boolean };
    if (!client.readyForQuery || client.getTransactionStatus() !== 'I') void client.end();
  });
  return pool;
}

export function openPostgresql(url: string): PrismaClient {
  const adapter = replacingNul(new PrismaPg(createPool(url), { disposeExternalPool: true }));
  // Both clients are generated from one schema. The wait covers a burst that finds every connection in use.
  const transactionOptions = { maxWait: CONNECT_TIMEOUT_MS, timeout: STATEMENT_TIMEOUT_MS };
  return new PostgresqlClient({ adapter, transactionOptions }) as unknown as PrismaClient;
}

export function connectPostgresql(url: string): Transact {
  return async (mode, work) => {
    const client = await connect(url);
    try {
      if (mode === 'write') await client.query(`SELECT pg_advisory_lock(${MIGRATION_LOCK})`);
      await client.query(mode === 'write' ? 'BEGIN' : 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
      const result = await work({
        dialect: 'postgresql',
        async query<Row>(sql: string, values: Cell[] = []) {
          let count = 0;
          const text = sql.replaceAll('?', () => `$${++count}`);
          return (await client.query({ text, values, rowMode: 'array' })).rows as Row[];
        },
        script: async (text) => void (await client.query(text)),
      });
      await client.query('COMMIT');
      return result;
    } catch (error) {
      const denied = error instanceof pg.DatabaseError && error.code === '42501';
      throw denied ? unusable(client, `${error.message}; its user must own the database`) : error;
    } finally {
      await client.end();
    }
  };
}

async function connect(url: string): Promise<pg.Client> {
  const client = new pg.Client(clientConfig(url)).on('error', ignore);
  try {
    await client.connect();
    const encoding: string = (await client.query('SHOW server_encoding')).rows[0].server_encoding;
    if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and must be UTF8`);
    return client;
  } catch (error) {
    await client.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw unusable(client, message || String(code));
  }
}

function unusable({ database, host, port }: pg.Client, reason: string): AppError {
  return new AppError('bad-setup', `Cannot use the PostgreSQL database ${database} at ${host}:${port}: ${reason}.`);
}
