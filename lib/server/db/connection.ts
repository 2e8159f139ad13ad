export type Dialect = 'sqlite' | 'postgresql';

/** Where a site's data is: in PostgreSQL if there is a URL, and otherwise in SQLite in the folder. */
export interface DatabaseLocation {
  dataDir: string;
  databaseUrl?: string;
}

export type Cell = string | number | boolean | Uint8Array | null;

export interface Transaction {
  dialect: Dialect;
  /** Runs one statement, whose parameters are written `?`. */
  query<Row extends unknown[] = Cell[]>(text: string, values?: Cell[]): Promise<Row[]>;
  /** Runs any number of statements. */
  script(text: string): Promise<void>;
}

/**
 * Runs `work` in a transaction on a connection of its own, below Prisma and with no time limit, for work that cannot
 * count on today's schema. A reader sees one moment throughout. Writers wait for each other.
 */
export type Transact = <T>(mode: 'read' | 'write', work: (tx: Transaction) => Promise<T>) => Promise<T>;

export function dialectOf({ databaseUrl }: DatabaseLocation): Dialect {
  return databaseUrl ? 'postgresql' : 'sqlite';
}
