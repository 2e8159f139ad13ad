import type { Value } from './cells';
import type { Table } from './tables';

// A backup is gzipped JSON, one record a line: the header, each table followed by its rows, and the SHA-256 of all
// the lines before.

export const FORMAT = 'town-center-backup';
export const FORMAT_VERSION = 1;

export interface Header {
  format: typeof FORMAT;
  version: number;
  /** The last one that the database had. Both databases give a migration the same name. */
  migration: string;
  createdAt: string;
}

export type Content = { table: Table } | Value[];

export interface Totals {
  tables: number;
  rows: number;
}
