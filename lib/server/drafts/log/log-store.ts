import type { Ending } from './ending';

/** What one commit writes, all or none. */
export interface LogBatch {
  entries: { draftId: string; seq: number; body: string }[];
  endings: (Ending & { id: string })[];
  /** How many finished drafts each preset gains. */
  counts: [presetId: string, drafts: number][];
}

/** Appending is most of what the site does under load, so it goes straight to the database and not through Prisma. */
export interface LogStore {
  /** False if another writer has taken one of the numbers. Rejects if the database fails. */
  commit: (batch: LogBatch) => Promise<boolean>;
  close: () => Promise<void>;
}
