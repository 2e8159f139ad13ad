import type { Pool, PoolClient } from 'pg';
import type { LogBatch, LogStore } from './log-store';

const INSERT = {
  name: 'append',
  text: 'INSERT INTO "DraftEntry" ("draftId", seq, body) SELECT * FROM unnest($1::text[], $2::int[], $3::text[])',
};
const END = `UPDATE "Draft" SET "hostName" = e."hostName", "guestName" = e."guestName", "startedAt" = e."startedAt",
    "finishedAt" = e."finishedAt", "abortedAt" = e."abortedAt"
  FROM json_populate_recordset(NULL::"Draft", $1) e WHERE "Draft".id = e.id`;
const COUNT = 'UPDATE "Preset" SET "draftCount" = "draftCount" + $2 WHERE id = $1';

/** A taken key, and a deadlock with the writer that is taking it. */
const RIVALRY = ['23505', '40P01'];

export class PostgresLog implements LogStore {
  constructor(private readonly pool: Pool) {}

  async commit(batch: LogBatch): Promise<boolean> {
    const client = await this.pool.connect();
    try {
      await write(client, batch);
      client.release();
      return true;
    } catch (error) {
      // Closing the connection also ends a transaction that is left open.
      client.release(true);
      if (RIVALRY.includes((error as { code?: string }).code ?? '')) return false;
      throw error;
    }
  }

  close(): Promise<void> {
    return this.pool.end();
  }
}

async function write(client: PoolClient, { entries, endings, counts }: LogBatch): Promise<void> {
  const values = [
    entries.map(({ draftId }) => draftId),
    entries.map(({ seq }) => seq),
    entries.map(({ body }) => body),
  ];
  if (endings.length === 0) return void (await client.query({ ...INSERT, values }));
  await client.query('BEGIN');
  await client.query({ ...INSERT, values });
  await client.query(END, [JSON.stringify(endings)]);
  for (const count of counts) await client.query(COUNT, count);
  await client.query('COMMIT');
}
