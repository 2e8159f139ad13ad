import type { Cell, Dialect } from '../db/connection';
import { replaceNul } from '../db/replace-nul';
import { quote, type Column, type Kind } from './tables';

/** A value in a backup: a time is ISO 8601 in UTC, and bytes are base64. */
export type Value = string | number | boolean | null;

/** The SQL that selects a column for `toValue`. */
export function selection({ name, kind }: Column, dialect: Dialect): string {
  const column = quote(name);
  if (dialect === 'postgresql') {
    // The driver would read a time without a zone as local.
    if (kind === 'time') return `(extract(epoch FROM ${column}) * 1000)::float8`;
    return kind === 'text' ? `${column}::text` : column;
  }
  if (kind !== 'time') return column;
  // Prisma writes an offset, and SQLite's own CURRENT_TIMESTAMP, which is UTC, none.
  return `CASE WHEN ${column} GLOB '* ??:??:??' THEN replace(${column}, ' ', 'T') || 'Z' ELSE ${column} END`;
}

export function toValue(cell: Cell, kind: Kind): Value {
  if (cell === null) return null;
  if (cell instanceof Uint8Array) return Buffer.from(cell).toString('base64');
  if (kind === 'time') return new Date(cell as string | number).toISOString();
  if (kind === 'boolean') return Boolean(cell);
  return kind === 'number' ? Number(cell) : cell;
}

export function toCell(value: Value, kind: Kind): Cell {
  if (typeof value !== 'string') return value;
  if (kind === 'bytes') return Buffer.from(value, 'base64');
  // SQLite compares times as text, so they must be written exactly as Prisma writes them.
  return kind === 'time' ? value.replace('Z', '+00:00') : replaceNul(value);
}
