import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { AppError } from '@/lib/app-error';
import type { Cell, Transaction } from '../db/connection';
import { toCell } from './cells';
import type { Content, Totals } from './format';
import { listTables, quote, type Table } from './tables';

const BATCH_CELLS = 5000;
const BATCH_BYTES = 4_000_000;

/** Fills empty tables, in any order: references are checked once all the rows are in. */
export async function loadRows(tx: Transaction, contents: AsyncIterable<Content>): Promise<Totals> {
  if (tx.dialect === 'sqlite') {
    const totals = await insertAll(tx, contents);
    const [broken] = await tx.query('SELECT "table", parent FROM pragma_foreign_key_check LIMIT 1');
    if (broken) throw new Error(`a row of ${broken[0]} refers to a missing row of ${broken[1]}`);
    return totals;
  }
  const keys = await tx.query<[string, string, string]>(
    `SELECT conrelid::regclass::text, quote_ident(conname), pg_get_constraintdef(oid) FROM pg_constraint
     WHERE contype = 'f' AND connamespace = to_regnamespace(current_schema())`,
  );
  for (const [table, name] of keys) await tx.script(`ALTER TABLE ${table} DROP CONSTRAINT ${name}`);
  const totals = await insertAll(tx, contents);
  for (const [table, name, rule] of keys) await tx.script(`ALTER TABLE ${table} ADD CONSTRAINT ${name} ${rule}`);
  for (const table of (await listTables(tx)).tables) await catchUp(tx, table);
  return totals;
}

async function insertAll(tx: Transaction, contents: AsyncIterable<Content>): Promise<Totals> {
  const { tables } = await listTables(tx);
  const totals = { tables: 0, rows: 0 };
  let table: Table = { name: '', columns: [] };
  let cells: Cell[] = [];
  let bytes = 0;

  async function flush(): Promise<void> {
    if (cells.length === 0) return;
    const names = table.columns.map(({ name }) => quote(name));
    const rows = Array(cells.length / names.length).fill(`(${names.map(() => '?')})`);
    await tx.query(`INSERT INTO ${quote(table.name)} (${names}) VALUES ${rows}`, cells);
    [cells, bytes] = [[], 0];
    // SQLite's driver frees its statements only between turns of the event loop.
    await setImmediate();
  }

  for await (const content of contents) {
    if (Array.isArray(content)) {
      for (const [index, { kind }] of table.columns.entries()) {
        const value = content[index] ?? null;
        cells.push(toCell(value, kind));
        if (typeof value === 'string') bytes += value.length;
      }
      totals.rows++;
      if (cells.length >= BATCH_CELLS || bytes >= BATCH_BYTES) await flush();
    } else {
      await flush();
      table = content.table;
      if (!tables.some((known) => isDeepStrictEqual(known, table))) {
        throw new AppError(
          'bad-input',
          `The backup's table ${table?.name} is not one that Town Center's migrations make.`,
        );
      }
      totals.tables++;
    }
  }
  await flush();
  return totals;
}

/** PostgreSQL's counters and statistics do not follow from rows that bring their own ids. */
async function catchUp(tx: Transaction, { name, columns }: Table): Promise<void> {
  for (const column of columns.filter(({ kind }) => kind === 'number')) {
    const highest = `MAX(${quote(column.name)})::bigint`;
    await tx.query(`SELECT setval(pg_get_serial_sequence(?, ?), ${highest}) FROM ${quote(name)}`, [
      quote(name),
      column.name,
    ]);
  }
  await tx.script(`ANALYZE ${quote(name)}`);
}
