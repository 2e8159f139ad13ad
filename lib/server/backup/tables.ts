import type { Transaction } from '../db/connection';
import { HISTORY_TABLE } from '../db/migrate';

export type Kind = 'text' | 'number' | 'boolean' | 'time' | 'bytes';

export interface Column {
  name: string;
  kind: Kind;
}

export interface Table {
  name: string;
  columns: Column[];
}

/** Each database has its own history, and messages between nodes live for seconds. */
const NOT_DATA = [HISTORY_TABLE, 'socket_io_attachments'];

const COLUMNS = {
  sqlite: `SELECT t.name, c.name, c.type FROM sqlite_schema t, pragma_table_info(t.name) c
           WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*' ORDER BY t.name, c.name`,
  postgresql: `SELECT t.relname, c.attname, format_type(c.atttypid, NULL)
               FROM pg_class t JOIN pg_attribute c ON c.attrelid = t.oid
               WHERE t.relkind = 'r' AND t.relnamespace = to_regnamespace(current_schema())
                 AND c.attnum > 0 AND NOT c.attisdropped ORDER BY t.relname, c.attname`,
};

/** By the name of a column's type in either database. Any other is text, as an enumeration is. */
const KINDS: [RegExp, Kind][] = [
  [/^(integer|bigint|real|double precision)$/i, 'number'],
  [/^boolean$/i, 'boolean'],
  [/^(datetime|timestamp)/i, 'time'],
  [/^(blob|bytea)$/i, 'bytes'],
];

export function quote(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** Asks the database itself, so that no table can be forgotten. Tables and columns come in the order of their names. */
export async function listTables(tx: Transaction): Promise<{ tables: Table[]; hasHistory: boolean }> {
  const rows = await tx.query<[string, string, string]>(COLUMNS[tx.dialect]);
  const names = [...new Set(rows.map(([table]) => table))];
  const columnsOf = (table: string): Column[] =>
    rows
      .filter(([owner]) => owner === table)
      .map(([, name, type]) => ({ name, kind: KINDS.find(([pattern]) => pattern.test(type))?.[1] ?? 'text' }));
  return {
    tables: names.filter((name) => !NOT_DATA.includes(name)).map((name) => ({ name, columns: columnsOf(name) })),
    hasHistory: names.includes(HISTORY_TABLE),
  };
}
