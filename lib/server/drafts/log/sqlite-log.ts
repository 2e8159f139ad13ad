import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { LogBatch, LogStore } from './log-store';

/** Statements, each with the rows to run it for. */
export type Writes = [sql: string, rows: (string | number | null)[][]][];

type Failure = { code?: string; message: string };

/** All the rows as one JSON value, which is cheaper to hand to the thread, and to SQLite, than each by itself. */
const INSERT =
  'INSERT INTO DraftEntry (draftId, seq, body) SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(?)';
const END = 'UPDATE Draft SET hostName = ?, guestName = ?, startedAt = ?, finishedAt = ?, abortedAt = ? WHERE id = ?';
const COUNT = 'UPDATE Preset SET draftCount = draftCount + ? WHERE id = ?';

/** As Prisma's adapter writes a date. */
const text = (date: Date | null): string | null => date && date.toISOString().replace('Z', '+00:00');

/** Takes one commit at a time. */
export class SqliteLog implements LogStore {
  private thread: Worker | undefined;
  private answer: (failure: Failure | null) => void = () => undefined;

  constructor(
    private readonly file: string,
    private readonly root: string,
  ) {}

  async commit({ entries, endings, counts }: LogBatch): Promise<boolean> {
    const writes: Writes = [
      [INSERT, [[JSON.stringify(entries.map(({ draftId, seq, body }) => [draftId, seq, body]))]]],
    ];
    if (endings.length > 0) {
      writes.push(
        [
          END,
          endings.map((row) => [
            row.hostName,
            row.guestName,
            text(row.startedAt),
            text(row.finishedAt),
            text(row.abortedAt),
            row.id,
          ]),
        ],
        [COUNT, counts.map(([id, drafts]) => [drafts, id])],
      );
    }
    const thread = (this.thread ??= this.start());
    const failure = await new Promise<Failure | null>((resolve) => {
      this.answer = resolve;
      thread.postMessage(writes);
    });
    if (failure && failure.code !== 'SQLITE_CONSTRAINT_PRIMARYKEY') throw new Error(failure.message);
    return !failure;
  }

  async close(): Promise<void> {
    const { thread } = this;
    this.thread = undefined;
    thread?.postMessage(null);
    if (thread) await once(thread, 'exit');
  }

  private start(): Worker {
    const script = join(this.root, 'lib/server/drafts/log/sqlite-thread.js');
    return new Worker(script, { workerData: this.file, execArgv: [] })
      .on('message', (failure: Failure | null) => this.answer(failure))
      .on('error', ({ message }) => {
        this.thread = undefined;
        this.answer({ message });
      });
  }
}
