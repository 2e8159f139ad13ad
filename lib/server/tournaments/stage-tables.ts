import type { CrudInterface, DataTypes, Table } from 'brackets-manager';

/** One stage as brackets-manager keeps it. A row's id is its place in its table, from one. */
export type StageTables = { [T in Table]: DataTypes[T][] };

type Row = Record<string, unknown>;

export function emptyTables(): StageTables {
  return { participant: [], stage: [], group: [], round: [], match: [], match_game: [] };
}

/**
 * Lets the manager work on a stage in memory. It makes dozens of queries for one result and knows no transactions, so
 * the stage is read whole and written back in the commit of the result.
 */
export function storageOver(tables: StageTables): CrudInterface {
  const rowsOf = (table: Table): Row[] => tables[table] as unknown as Row[];
  const unused = (what: string): never => {
    throw new Error(`brackets-manager asked to ${what}, which this storage does not do.`);
  };
  const storage = {
    async insert(table: Table, row: Row) {
      const rows = rowsOf(table);
      return Array.isArray(row) ? unused('insert many rows') : rows.push(copy({ ...row, id: rows.length + 1 }));
    },
    async select(table: Table, filter: number | Row = {}) {
      if (typeof filter === 'number') {
        const row = rowsOf(table)[filter - 1];
        return row ? copy(row) : null;
      }
      return Object.entries(filter)
        .reduce((rows, [key, value]) => rows.filter((row) => row[key] === value), rowsOf(table))
        .map(copy);
    },
    async update(table: Table, id: number | Row, row: Row) {
      if (typeof id !== 'number') return unused('update by a filter');
      rowsOf(table)[id - 1] = copy(row);
      return true;
    },
    delete: () => unused('delete'),
  };
  return storage as unknown as CrudInterface;
}

/** The manager changes what it reads before it decides whether to store it. No row is more than two levels deep. */
function copy(row: Row): Row {
  const copied = { ...row };
  for (const key in row) {
    const value = row[key];
    if (value !== null && typeof value === 'object') copied[key] = { ...value };
  }
  return copied;
}
