import type { Draft } from '@/lib/draft/draft';
import type { Entry } from '@/lib/draft/log';
import { countedPresetOf, endingOf } from './ending';
import type { LogBatch, LogStore } from './log-store';

export interface Append {
  entries: Entry[];
  /** The draft with them applied. */
  after: Draft;
  ends: boolean;
}

interface Waiting extends Append {
  resolve: (stored: boolean) => void;
  reject: (error: unknown) => void;
}

const MAX_BATCH = 200;

// Not the global one, which tests replace to control the drafts' clocks.
const { setImmediate } = globalThis;

/** Appends to drafts' logs. Those that arrive together, or during a commit, share one wait for the disk. */
export class LogWriter {
  private readonly waiting: Waiting[] = [];
  private writing = false;

  constructor(
    private readonly store: LogStore,
    private readonly onCommit: (drafts: Draft[]) => void,
  ) {}

  /** Resolves once the entries are committed, or with false if the log had moved on and none was. */
  append(append: Append): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ ...append, resolve, reject });
      if (!this.writing) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.writing = true;
    while (this.waiting.length > 0) {
      await new Promise((resolve) => setImmediate(resolve));
      await this.write(this.waiting.splice(0, MAX_BATCH));
    }
    this.writing = false;
  }

  private async write(appends: Waiting[]): Promise<void> {
    try {
      const stored = await this.store.commit(batchOf(appends));
      if (stored) this.onCommit(appends.map(({ after }) => after));
      if (stored || appends.length === 1) return appends.forEach(({ resolve }) => resolve(stored));
    } catch (error) {
      console.error(`Could not store changes to ${appends.length} drafts:`, error);
      return appends.forEach(({ reject }) => reject(error));
    }
    // One draft's conflict must not fail the others.
    const half = appends.length >> 1;
    await this.write(appends.slice(0, half));
    await this.write(appends.slice(half));
  }
}

function batchOf(appends: Append[]): LogBatch {
  const batch: LogBatch = { entries: [], endings: [], counts: [] };
  const counts = new Map<string, number>();
  // Nodes that take their locks in one order do not deadlock.
  for (const { entries, after, ends } of appends.toSorted((a, b) => (a.after.id < b.after.id ? -1 : 1))) {
    const first = after.seq - entries.length + 1;
    entries.forEach((entry, index) =>
      batch.entries.push({ draftId: after.id, seq: first + index, body: JSON.stringify(entry) }),
    );
    if (!ends) continue;
    batch.endings.push({ id: after.id, ...endingOf(after) });
    const presetId = countedPresetOf(after);
    if (presetId) counts.set(presetId, (counts.get(presetId) ?? 0) + 1);
  }
  batch.counts = [...counts].sort();
  return batch;
}
