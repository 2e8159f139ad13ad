import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as engines from '@prisma/schema-engine-wasm/schema_engine_bg';
import { expect, test } from 'vitest';
import { postgresqlSchema, sqliteSchema } from '@/scripts/setup/schemas';
import { PROJECT_ROOT } from '../testing/machine';
import { bothDatabases } from '../testing/test-database';
import type { Dialect, Transaction } from './connection';
import { applyMigrations, HISTORY_TABLE, knownMigrations, migrationsDir } from './migrate';
import { connectTo } from './open-database';

// Prisma's schema engine as WebAssembly, which unlike the native one comes from npm.
const folder = dirname(createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm'));
const wasm = new WebAssembly.Module(readFileSync(join(folder, 'schema_engine_bg.wasm')));
const { exports }: any = new WebAssembly.Instance(wasm, { './schema_engine_bg.js': engines });
engines.__wbg_set_wasm(exports);
exports.__wbindgen_start?.();

const { locate, available } = bothDatabases();

const CATALOGUE = {
  sqlite: [
    `SELECT t.name, c.name, c.type, c."notnull", c.dflt_value, c.pk
     FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'`,
    `SELECT t.name, k."from", k."table", k."to", k.on_update, k.on_delete
     FROM sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table'`,
    `SELECT tbl_name, sql FROM sqlite_schema WHERE type = 'index' AND sql IS NOT NULL`,
  ],
  postgresql: [
    `SELECT table_name, column_name, udt_name, datetime_precision, is_nullable, column_default, collation_name
     FROM information_schema.columns WHERE table_schema = 'public'`,
    `SELECT conrelid::regclass::text, conname, pg_get_constraintdef(oid)
     FROM pg_constraint WHERE connamespace = 'public'::regnamespace`,
    `SELECT tablename, indexdef FROM pg_indexes WHERE schemaname = 'public'`,
    `SELECT enumtypid::regtype::text, enumlabel FROM pg_enum`,
  ],
};

/** The columns, keys and indexes that `build` makes in a new database. */
async function shapeAfter(dialect: Dialect, build: (tx: Transaction) => Promise<void>) {
  const transact = await connectTo(await locate(dialect));
  return transact('write', async (tx) => {
    await build(tx);
    const rows = [];
    for (const query of CATALOGUE[dialect]) rows.push(...(await tx.query(query)));
    const facts = rows.map((row) => row.join(' '));
    return facts.filter((fact) => !fact.startsWith(HISTORY_TABLE)).sort();
  });
}

async function sqlOfSchema(dialect: Dialect) {
  const content = dialect === 'sqlite' ? sqliteSchema() : postgresqlSchema();
  const adapter =
    dialect === 'sqlite'
      ? new PrismaLibSql({ url: ':memory:' })
      : new PrismaPg({ connectionString: (await locate(dialect)).databaseUrl });
  const engine = await engines.SchemaEngine.new(
    { datamodels: [['schema.prisma', content]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(adapter),
  );
  const { stdout } = await engine.diff({
    from: { tag: 'empty' },
    to: { tag: 'schemaDatamodel', files: [{ path: 'schema.prisma', content }] },
    script: true,
    exitCode: false,
    filters: { externalTables: [], externalEnums: [] },
  });
  // With this, PostgreSQL orders text as SQLite does, whatever the server's locale. A Prisma schema cannot say it.
  return dialect === 'sqlite' ? stdout : stdout.replaceAll(/" TEXT\b/g, '" TEXT COLLATE "C"');
}

for (const dialect of ['sqlite', 'postgresql'] as const) {
  test.skipIf(!available(dialect))(`the migrations of ${dialect} make what the schema says`, async () => {
    const sql = await sqlOfSchema(dialect);
    const expected = await shapeAfter(dialect, (tx) => tx.script(sql));
    expect(expected.join()).toContain('DraftEntry');
    const dir = migrationsDir(PROJECT_ROOT, dialect);
    expect(await shapeAfter(dialect, (tx) => applyMigrations(tx, dir))).toEqual(expected);
  });
}

test('since PostgreSQL’s first migration both databases have had the same, as backups need', () => {
  const shared = knownMigrations(migrationsDir(PROJECT_ROOT, 'postgresql'));
  expect(knownMigrations(migrationsDir(PROJECT_ROOT, 'sqlite')).filter((name) => name >= shared[0]!)).toEqual(shared);
});
