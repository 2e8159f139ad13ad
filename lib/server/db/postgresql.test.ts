import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { STARTER_NOTES, STARTER_PRESETS } from '@/prisma/starter-presets';
import { indexOlderPresets } from '../presets/index-preset';
import { installStarters } from '../presets/install-starters';
import { loadSessionSecret } from '../session-secret';
import { freePort, PROJECT_ROOT } from '../testing/machine';
import { hasPostgres, startPostgres } from '../testing/postgres';
import { scratchDir, testDatabase, testLocation } from '../testing/test-database';
import { connectTo, openDatabase } from './open-database';
import { createPool } from './postgresql';

describe.skipIf(!hasPostgres)('PostgreSQL', () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    postgres = await startPostgres();
    return postgres.stop;
  });
  const bare = () => testLocation({ server: postgres.url, bare: true });

  test('nodes that start at once on an empty database agree on the starters and the secret', async () => {
    const location = await bare();
    const secrets = await Promise.all(
      [1, 2, 3].map(async () => {
        const db = await testDatabase(location);
        await indexOlderPresets(db);
        await installStarters(db, STARTER_PRESETS, STARTER_NOTES);
        return loadSessionSecret(db, scratchDir());
      }),
    );
    expect(new Set(secrets).size).toBe(1);
    const db = await testDatabase(location);
    const starters = Object.keys(STARTER_PRESETS).length;
    expect(await db.presetVersion.count()).toBe(starters);
    expect(await db.preset.count({ where: { words: { some: {} } } })).toBe(starters);
  });

  test('a crash fails the open transaction, loses no commit, and needs no restart of ours', async () => {
    const db = await testDatabase(await bare());
    const write = (client: any, hash: string) => client.presetContent.create({ data: { hash, body: '' } });
    await Promise.all(['a', 'b', 'c'].map((hash) => write(db, hash)));
    const interrupted = db.$transaction(async (tx) => {
      await write(tx, 'lost');
      await postgres.crash();
    });
    await expect(interrupted).rejects.toThrow();
    await expect(write(db, 'refused')).rejects.toThrow();
    await postgres.start();
    await write(db, 'd');
    expect((await db.presetContent.findMany({ orderBy: { hash: 'asc' } })).map(({ hash }) => hash).join('')).toBe(
      'abcd',
    );
  });

  test('a connection that comes back inside a transaction is not lent again', async () => {
    const pool = createPool(postgres.url, 1);
    onTestFinished(() => pool.end());
    const backend = async (client: any) => (await client.query('SELECT pg_backend_pid() AS id')).rows[0].id;
    const first = await backend(pool);
    const client = await pool.connect();
    expect(await backend(client)).toBe(first);
    await client.query('BEGIN');
    client.release();
    expect(await backend(pool)).not.toBe(first);
  });

  test('neither a slow statement nor a silent server is waited for without end', async () => {
    let silent = false;
    const relay = createServer((near) => {
      const far = connect(Number(new URL(postgres.url).port), '127.0.0.1');
      near.pipe(far).on('data', (bytes) => silent || near.write(bytes));
      for (const socket of [near, far]) socket.on('error', () => {});
    }).listen(0, '127.0.0.1');
    await once(relay, 'listening');
    const pool = createPool(Object.assign(new URL(postgres.url), { port: (relay.address() as AddressInfo).port }).href);
    onTestFinished(async () => {
      vi.useRealTimers();
      await pool.end();
      relay.close();
    });
    expect((await pool.query('SHOW statement_timeout')).rows).toEqual([{ statement_timeout: '10s' }]);

    silent = true;
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    // One has the open connection, and the other must make its own.
    const outcomes = Promise.allSettled([pool.query('SELECT 1'), pool.query('SELECT 1')]);
    await new Promise((resolve) => setImmediate(resolve));
    await vi.advanceTimersByTimeAsync(15_000);
    expect((await outcomes).map((outcome: any) => /timeout/.test(outcome.reason.message))).toEqual([true, true]);
    vi.useRealTimers();
    silent = false;
    expect((await pool.query('SELECT 1')).rowCount).toBe(1);
  });

  test('a database that cannot be used is named with the cause, and never with the password', async () => {
    const { port } = new URL(postgres.url);
    await (
      await connectTo({ dataDir: '', databaseUrl: postgres.url })
    )('write', (tx) => tx.script('CREATE ROLE guest LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC'));
    const pool = createPool(postgres.url);
    await pool.query(`CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0`).finally(() => pool.end());
    for (const [address, cause] of [
      [`postgres:hunter2@127.0.0.1:${await freePort()}/site`, 'ECONNREFUSED'],
      [`postgres:hunter2@127.0.0.1:${port}/missing`, 'does not exist'],
      [`postgres:hunter2@127.0.0.1:${port}/latin`, 'must be UTF8'],
      [`guest:hunter2@127.0.0.1:${port}/postgres`, 'must own the database'],
    ]) {
      await expect(openDatabase({ dataDir: '', databaseUrl: `postgres://${address}` }, PROJECT_ROOT)).rejects.toThrow(
        new RegExp(`^(?!.*hunter2)Cannot use the PostgreSQL database .*${cause}`),
      );
    }
  });
});
