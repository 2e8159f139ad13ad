import { createHash } from 'node:crypto';
import { Prisma } from '@/prisma/generated/client';
import type { Database } from '../../db/open-database';
import { listTables } from '../tables';
import type { Transact } from '../../db/connection';

const delegate = (db: Database, model: string) => (db as any)[model[0]!.toLowerCase() + model.slice(1)];

/** Every row of every model, read through Prisma and so by none of the backup's own code. */
export async function allRows(db: Database) {
  const rows: Record<string, string[]> = {};
  for (const model of Object.values(Prisma.ModelName)) {
    const found: object[] = await delegate(db, model).findMany();
    const bytesAsHex = (_: string, value: unknown) =>
      value instanceof Uint8Array
        ? Buffer.from(value).toString('hex')
        : typeof value === 'bigint'
          ? `${value}n`
          : value;
    rows[model] = found.map((row) => JSON.stringify(row, bytesAsHex)).sort();
  }
  return rows;
}

export const AWKWARD_TEXT = `Ψάρι 帝国时代 العربية 🏰 e\u0301 '"\\ ? $1 \r\n\t\u2028\uFEFF `;

/**
 * Puts a row with a value in every column into every table, whatever tables there are. All text is the same, so
 * that every reference finds its row.
 */
export function fillEveryTable(transact: Transact) {
  const samples = {
    text: AWKWARD_TEXT,
    number: 2 ** 31 - 1,
    boolean: true,
    time: '1999-12-31T23:59:59.007+00:00',
    bytes: Buffer.concat([Buffer.from([0, 255, 10, 13]), createHash('sha512').digest()]),
  };
  return transact('write', async (tx) => {
    if (tx.dialect === 'postgresql') await tx.script('SET LOCAL session_replication_role = replica');
    for (const { name, columns } of (await listTables(tx)).tables) {
      await tx.query(
        `INSERT INTO "${name}" (${columns.map(({ name }) => `"${name}"`)}) VALUES (${columns.map(() => '?')})`,
        columns.map(({ name, kind }) => (name === 'visibility' ? 'private' : samples[kind])),
      );
    }
  });
}
