import type { Draft } from '@/lib/draft/draft';
import type { Entry } from '@/lib/draft/log';
import type { Database } from '../db/open-database';
import { countedPresetOf, endingOf } from './ending';

export interface Append {
  draftId: string;
  /** The number of the first entry; a draft's first is 1. */
  seq: number;
  entries: Entry[];
  /** The draft after these entries, if they end it. */
  ended: Draft | null;
}

interface Waiting extends Append {
  resolve: () => void;
  reject: (error: unknown) => void;
}

/** Appends to drafts' logs. Appends that arrive together share one commit, and so one wait for the disk. */
export class LogWriter {
  private waiting: Waiting[] = [];
  private writing = false;

  constructor(private readonly db: Database) {}

  /** Resolves once the entries are committed, all or none. */
  append(append: Append): Promise<void> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ ...append, resolve, reject });
      if (!this.writing) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.writing = true;
    while (this.waiting.length > 0) {
      // Lets the other messages of this turn of the event loop join the batch.
      await new Promise((resolve) => setImmediate(resolve));
      await this.write(this.waiting.splice(0));
    }
    this.writing = false;
  }

  private async write(batch: Waiting[]): Promise<void> {
    try {
      await this.commit(batch);
      for (const { resolve } of batch) resolve();
    } catch (error) {
      if (batch.length === 1) batch[0]?.reject(error);
      // One draft's conflict must not fail the others.
      else for (const append of batch) await this.write([append]);
    }
  }

  private async commit(batch: Append[]): Promise<void> {
    const data = batch.flatMap(({ draftId, seq, entries }) =>
      entries.map((entry, index) => ({ draftId, seq: seq + index, body: JSON.stringify(entry) })),
    );
    const insert = this.db.draftEntry.createMany({ data });
    const endings = batch.flatMap(({ ended }) => {
      if (!ended) return [];
      const id = countedPresetOf(ended);
      const row = this.db.draft.updateMany({ where: { id: ended.id }, data: endingOf(ended) });
      return id ? [row, this.db.preset.updateMany({ where: { id }, data: { draftCount: { increment: 1 } } })] : [row];
    });
    await (endings.length === 0 ? insert : this.db.$transaction([insert, ...endings]));
  }
}
