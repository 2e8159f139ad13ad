import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createClient } from '@libsql/client';
import { describe, expect, test } from 'vitest';
import { PROJECT_ROOT } from '../testing/site-process';
import { scratchDir, testDatabase } from '../testing/test-database';
import { migrate } from './migrate';
import { openDatabase } from './open-database';
import { connectSqlite } from './sqlite';

test('a rolled-back transaction takes no other caller’s write with it', async () => {
  const db = await testDatabase();
  const write = (client: any, hash: string) => client.presetContent.create({ data: { hash, body: '' } });
  const results = await Promise.allSettled(
    Array.from({ length: 100 }).flatMap((_, n) => [
      db.$transaction(
        async (transaction) => {
          await write(transaction, `doomed ${n}`);
          await new Promise((resolve) => setImmediate(resolve));
          await write(transaction, `doomed ${n}`);
        },
        { maxWait: 50_000, timeout: 50_000 },
      ),
      // Spread over time, so that these arrive while transactions are open.
      new Promise((resolve) => setTimeout(resolve, n)).then(() => write(db, `kept ${n}`)),
    ]),
  );
  expect(results.map((result: any) => result.reason?.code ?? 'ok')).toEqual(Array(100).fill(['P2002', 'ok']).flat());
  const stored = await db.presetContent.findMany();
  expect(stored.map(({ hash }) => hash.split(' ')[0])).toEqual(Array(100).fill('kept'));
});

test('every SQLite connection waits for the disk and enforces references', async () => {
  const db = await testDatabase({ dataDir: scratchDir() });
  const settings = (client: any) =>
    client.$queryRaw`SELECT * FROM pragma_synchronous, pragma_journal_mode, pragma_foreign_keys`;
  for (const [row] of [await settings(db), await db.$transaction(settings), await settings(db)] as any) {
    expect(Object.values(row).join()).toBe('2,wal,1');
  }
});

test('a NUL finds nothing in a lookup, and costs stored text none of its other letters', async () => {
  const db = await testDatabase();
  await db.$transaction((tx) => tx.user.create({ data: { id: 'a', name: 'Vi\0per \ud800', nameKey: 'a' } }));
  expect(await db.user.findUnique({ where: { id: 'a\0' } })).toBeNull();
  expect(await db.$queryRaw`SELECT "id" FROM "User" WHERE "id" = ${'a\0'}`).toEqual([]);
  expect(await db.user.findMany()).toMatchObject([{ name: 'Vi\uFFFDper \uFFFD' }]);
});

test('text is compared and ordered by code point', async () => {
  const db = await testDatabase();
  const ids = ['B', 'Z', 'a', 'b', 'é', '帝', '🏰'];
  await db.presetContent.createMany({ data: ids.toReversed().map((hash) => ({ hash, body: '' })) });
  expect((await db.presetContent.findMany({ orderBy: { hash: 'asc' } })).map(({ hash }) => hash)).toEqual(ids);
});

test('a data folder may have spaces, accents and URL characters in its name', async () => {
  const dir = join(scratchDir(), 'Données #1 50% ?');
  const db = await openDatabase(dir, PROJECT_ROOT);
  expect(await db.user.count()).toBe(0);
  await db.$disconnect();
  expect(readdirSync(dir)).toContain('town-center.db');
});

describe('migrations', () => {
  function project() {
    const dir = scratchDir();
    const url = pathToFileURL(join(dir, 'town-center.db')).href;
    return {
      dir,
      add(name: string, sql: string) {
        mkdirSync(join(dir, name), { recursive: true });
        writeFileSync(join(dir, name, 'migration.sql'), sql);
      },
      migrate: () => migrate(connectSqlite(dir), dir),
      async values(sql: string) {
        const client = createClient({ url });
        const { rows } = await client.execute(sql).finally(() => client.close());
        return rows.map((row) => row[0]);
      },
    };
  }

  test('run once each, in order, and one that fails leaves no trace', async () => {
    const { add, migrate, values } = project();
    add('1_create', 'CREATE TABLE t (n INTEGER); INSERT INTO t VALUES (1);');
    add('2_fill', 'INSERT INTO t VALUES (2); INSERT INTO missing VALUES (0);');
    await expect(migrate()).rejects.toThrow('missing');
    add('2_fill', 'INSERT INTO t VALUES (3);');
    await migrate();
    await migrate();
    expect(await values('SELECT n FROM t')).toEqual([1, 3]);
  });

  test('can rebuild a table without losing the rows that refer to it', async () => {
    const { add, migrate, values } = project();
    add(
      '1_create',
      `CREATE TABLE a (id INTEGER PRIMARY KEY); CREATE TABLE b (a REFERENCES a ON DELETE CASCADE);
      INSERT INTO a VALUES (7); INSERT INTO b VALUES (7);`,
    );
    add(
      '2_rebuild',
      `CREATE TABLE new_a (id INTEGER PRIMARY KEY, x); INSERT INTO new_a (id) SELECT id FROM a;
      DROP TABLE a; ALTER TABLE new_a RENAME TO a;`,
    );
    await migrate();
    expect(await values('SELECT a FROM b')).toEqual([7]);
  });

  test('refuse a database from a newer version', async () => {
    const { dir, add, migrate } = project();
    add('1_future', 'CREATE TABLE t (n);');
    await migrate();
    rmSync(join(dir, '1_future'), { recursive: true });
    await expect(migrate()).rejects.toThrow('newer version');
  });
});
