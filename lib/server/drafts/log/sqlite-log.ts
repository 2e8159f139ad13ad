import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { LogBatch, LogStore } from './log-store';

/** Statements, each with the rows to run it for. */
export type Writes = [sql: string, rows: (string | number | null)[][]][];

type Failure = { code?: string; message: string };

const INSERT = 'INSERT INTO DraftEntry (draftId, seq, body) VALUES (?, ?, ?)';
const END = 'UPDATE Draft SET hostName = ?, guestName = ?, startedAt = ?, finishedAt = ?, abortedAt = ? WHERE id = ?';
const COUNT = 'UPDATE Preset SET draftCount = draftCount + ? WHERE id = ?';

/** As Prisma's adapter writes a date. */
const text = (date: Date | null): string | null => date && date.toISOString().replace('Z', '+00:00');

/** Takes one commit at a time. */
export class SqliteLog implements LogStore {
  private thread: Worker | undefined;

  constructor(
    private readonly file: string,
    private readonly root: string,
  ) {}

  async commit({ entries, endings, counts }: LogBatch): Promise<boolean> {
    const writes: Writes = [[INSERT, entries.map(({ draftId, seq, body }) => [draftId, seq, body])]];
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
    thread.postMessage(writes);
    const [failure] = (await once(thread, 'message')) as [Failure | null];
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
    return new Worker(script, { workerData: this.file, execArgv: [] }).on('error', () => (this.thread = undefined));
  }
}
