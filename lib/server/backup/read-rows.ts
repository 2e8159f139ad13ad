import type { Cell, Transaction } from '../db/connection';
import { selection, toValue, type Value } from './cells';
import { quote, type Table } from './tables';

const PAGE_BYTES = 4_000_000;
const PAGE_ROWS = 2000;

/** All of a table's rows, a few megabytes at a time. */
export async function* readRows(tx: Transaction, table: Table): AsyncGenerator<Value[][]> {
  const selected = table.columns.map((column) => selection(column, tx.dialect)).join(', ');
  const pages = tx.dialect === 'sqlite' ? pagesByRowId : pagesByCursor;
  for await (const page of pages(tx, selected, quote(table.name), await pageSize(tx, table))) {
    yield page.map((row) => table.columns.map(({ kind }, index) => toValue(row[index] ?? null, kind)));
  }
}

async function pageSize(tx: Transaction, { name, columns }: Table): Promise<number> {
  const sizes = columns
    .filter(({ kind }) => kind === 'text' || kind === 'bytes')
    .map(({ name, kind }) => (kind === 'text' && tx.dialect === 'postgresql' ? `${quote(name)}::text` : quote(name)))
    .map((column) => `COALESCE(octet_length(${column}), 0)`);
  const [row] = await tx.query(`SELECT MAX(${['1', ...sizes].join(' + ')}) FROM ${quote(name)}`);
  return Math.min(PAGE_ROWS, Math.ceil(PAGE_BYTES / Number(row?.[0] ?? 1)));
}

async function* pagesByRowId(tx: Transaction, selected: string, from: string, size: number): AsyncGenerator<Cell[][]> {
  const sql = `SELECT ${selected}, rowid FROM ${from} WHERE rowid > ? ORDER BY rowid LIMIT ${size}`;
  let page = await tx.query(sql, [Number.MIN_SAFE_INTEGER]);
  for (; page.length > 0; page = await tx.query(sql, [Number(page.at(-1)?.at(-1))])) yield page;
}

async function* pagesByCursor(tx: Transaction, selected: string, from: string, size: number): AsyncGenerator<Cell[][]> {
  await tx.script(`DECLARE backup NO SCROLL CURSOR FOR SELECT ${selected} FROM ${from}`);
  for (let page; (page = await tx.query(`FETCH ${size} FROM backup`)).length > 0;) yield page;
  await tx.script('CLOSE backup');
}
