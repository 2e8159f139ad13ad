import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import type { Dialect } from '../db/connection';
import { migrationsDir } from '../db/migrate';
import { connectTo, openDatabase } from '../db/open-database';
import { makeTempDir, PROJECT_ROOT } from '../testing/machine';
import { bothDatabases, scratchDir, testDatabase } from '../testing/test-database';
import { backUp } from './back-up';
import { restore } from './restore';
import { listTables } from './tables';
import { allRows, AWKWARD_TEXT, fillEveryTable } from './testing/rows';

// Times must not depend on the zone of the machine.
vi.stubEnv('TZ', 'Asia/Kathmandu');

const { locate, available } = bothDatabases();
const DIALECTS: Dialect[] = ['sqlite', 'postgresql'];

/** The lines of a backup with a row in every table. */
let lines: string[];
beforeAll(async () => {
  const location = { dataDir: makeTempDir() };
  await (await openDatabase(location, PROJECT_ROOT)).$disconnect();
  await fillEveryTable(await connectTo(location));
  await backUp(location, PROJECT_ROOT, join(location.dataDir, 'backup'));
  lines = `${gunzipSync(readFileSync(join(location.dataDir, 'backup')))}`.trimEnd().split('\n');
  rmSync(location.dataDir, { recursive: true });
});

const text = () => `${lines.join('\n')}\n`;

function saved(content: string | Buffer) {
  const file = join(scratchDir(), 'site.backup');
  writeFileSync(file, content);
  return file;
}

/** An edited backup whose checksum is right. */
function resealed(edit: (text: string) => string) {
  const body = edit(`${lines.slice(0, -1).join('\n')}\n`);
  return saved(gzipSync(`${body}${JSON.stringify({ sha256: createHash('sha256').update(body).digest('hex') })}\n`));
}

describe.each(DIALECTS)('%s', (dialect) => {
  const check = test.skipIf(!available(dialect));

  check('a backup holds every row, and leaves one private file', async () => {
    const [source, target, dir] = [await locate(dialect), await locate(dialect), scratchDir()];
    const db = await testDatabase(source);
    await fillEveryTable(await connectTo(source));
    // More than a page by count, and more than a page by size.
    await db.presetContent.createMany({ data: Array.from({ length: 2600 }, (_, n) => ({ hash: `${n}`, body: '' })) });
    for (const n of [1, 2, 3]) await db.picture.create({ data: { hash: `${n}`, bytes: Buffer.alloc(2_100_000, n) } });
    // The first refers to a row that comes after it.
    await db.preset.createMany({ data: ['fork', 'original'].map((id) => ({ id, name: id, version: 1 })) });
    await db.preset.update({ where: { id: 'fork' }, data: { forkedFromId: 'original' } });

    const written = await backUp(source, PROJECT_ROOT, join(dir, 'b'));
    expect(readdirSync(dir)).toEqual(['b']);
    if (process.platform !== 'win32') expect(statSync(join(dir, 'b')).mode & 0o777).toBe(0o600);
    expect(await restore(target, PROJECT_ROOT, join(dir, 'b'))).toEqual(written);

    const copy = await testDatabase(target);
    const rows = await allRows(db);
    expect(await allRows(copy)).toEqual(rows);
    expect(written).toEqual({ tables: Object.keys(rows).length, rows: Object.values(rows).flat().length });
    expect(await copy.user.count({ where: { createdAt: new Date('1999-12-31T23:59:59.007Z') } })).toBe(1);
    await expect(copy.draftEntry.create({ data: { draftId: 'none', seq: 1, body: '' } })).rejects.toMatchObject({
      code: 'P2003',
    });
  });

  check('a database that holds data is left alone', async () => {
    const target = await locate(dialect);
    const db = await testDatabase(target);
    await db.presetContent.create({ data: { hash: 'mine', body: '' } });
    await expect(restore(target, PROJECT_ROOT, saved(text()))).rejects.toThrow('holds data (in PresetContent)');
    expect(Object.values(await allRows(db)).flat()).toHaveLength(1);
  });

  check('a restore that fails at its end leaves nothing behind, and can be tried again', async () => {
    const target = await locate(dialect);
    const withoutUsers = resealed((body) => body.replace(/(\{"table":\{"name":"User".*\n)[^\n]*\n/, '$1'));
    await expect(restore(target, PROJECT_ROOT, withoutUsers)).rejects.toThrow(/^Nothing was restored: .*\.$/);
    expect(await (await connectTo(target))('read', listTables)).toEqual({ tables: [], hasHistory: false });
    await restore(target, PROJECT_ROOT, saved(text()));
  });

  check('a later version restores an older backup through its migrations, and not the other way round', async () => {
    const later = scratchDir();
    const dir = migrationsDir(later, dialect);
    for (const each of DIALECTS) {
      cpSync(migrationsDir(PROJECT_ROOT, each), migrationsDir(later, each), { recursive: true });
    }
    mkdirSync(join(dir, '99990101000000_later'));
    writeFileSync(
      join(dir, '99990101000000_later/migration.sql'),
      `ALTER TABLE "Alert" RENAME COLUMN "markdown" TO "text";
       CREATE TABLE "Note" ("id" ${dialect === 'sqlite' ? 'INTEGER' : 'SERIAL'} PRIMARY KEY, "text" TEXT);
       INSERT INTO "Note" ("text") SELECT "text" FROM "Alert";`,
    );
    const [upgraded, again, file] = [await locate(dialect), await locate(dialect), join(later, 'b')];
    await restore(upgraded, later, saved(text()));
    await backUp(upgraded, later, file);
    await expect(restore(again, PROJECT_ROOT, file)).rejects.toThrow('newer version of Town Center (it has 9999');

    await restore(again, later, file);
    const notes = await (
      await connectTo(again)
    )('write', async (tx) => {
      await tx.script(`INSERT INTO "Note" ("text") VALUES ('new')`);
      return tx.query('SELECT "id", "text" FROM "Note" ORDER BY "id"');
    });
    expect(notes.flat()).toEqual([1, AWKWARD_TEXT, 2, 'new']);
  });
});

test.each<[string, () => string | Buffer, string]>([
  ['an empty file', () => '', 'is not a Town Center backup'],
  ['other JSON', () => gzipSync('{"name":"preset"}\n'), 'is not a Town Center backup'],
  ['a SQLite file', () => 'SQLite format 3\0\x10\0', 'is not a Town Center backup'],
  ['one endless line', () => gzipSync(Buffer.alloc(33_000_000, 'x')), 'is not a Town Center backup'],
  ['half a file', () => gzipSync(text()).subarray(0, 700), 'is cut short'],
  ['a file without its last byte', () => gzipSync(text()).subarray(0, -1), 'is cut short'],
  ['a file without its last line', () => lines.slice(0, -1).join('\n'), 'is cut short'],
  ['an unpacked file cut in a line', () => text().slice(0, -20), 'is cut short'],
  ['a changed value', () => gzipSync(text().replace('2147483647', '2147483646')), 'is damaged or has been altered'],
  ['a missing row', () => lines.toSpliced(2, 1).join('\n'), 'is damaged or has been altered'],
  ['a row after the end', () => `${text()}[1]\n`, 'is damaged or has been altered'],
  ['a changed byte', () => gzipSync(text()).fill(7, 900, 901), 'is damaged or has been altered'],
  ['a later format', () => text().replace('"version":1', '"version":2'), 'comes from a newer version of Town Center'],
])('%s is refused before the database is touched', async (_, content, fault) => {
  const [file, dataDir] = [saved(content()), scratchDir()];
  await expect(restore({ dataDir }, PROJECT_ROOT, file)).rejects.toMatchObject({ message: `${file} ${fault}.` });
  expect(readdirSync(dataDir)).toEqual([]);
});

test('a table that the migrations do not make is refused', async () => {
  const file = resealed((body) => body.replace('"name":"Alert"', '"name":"Alert\\"; --"'));
  await expect(restore({ dataDir: scratchDir() }, PROJECT_ROOT, file)).rejects.toThrow('is not one that');
});

test('a backup that was unpacked and saved on Windows is as good', async () => {
  const dataDir = scratchDir();
  await restore({ dataDir }, PROJECT_ROOT, saved(`\uFEFF${lines.join('\r\n')}`));
  expect(await (await testDatabase({ dataDir })).user.findMany()).toMatchObject([{ name: AWKWARD_TEXT }]);
});

test('mistakes in paths are named, and no file is replaced', async () => {
  const dataDir = scratchDir();
  const to = (file: string) => backUp({ dataDir }, PROJECT_ROOT, join(dataDir, file));
  await expect(to('b')).rejects.toThrow('There is no database in');
  await testDatabase({ dataDir });
  await expect(to('town-center.db')).rejects.toThrow('exists already');
  await expect(to('missing/b')).rejects.toThrow(/^Cannot write .*: there is no such file or folder\.$/);
  await expect(restore({ dataDir }, PROJECT_ROOT, dataDir)).rejects.toThrow('it is a folder');
});
