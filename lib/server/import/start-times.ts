import { LRUCache } from 'lru-cache';
import { isAppError } from '@/lib/app-error';
import { readStartTimes } from '@/lib/captains-mode/stored/read-site-files';
import type { OldFolder } from './old-folder';
import type { Report } from './report';

const MAX_LIST_BYTES = 32 * 1024 * 1024;
const REMEMBERED_TIMES = 500_000;

/** What remembering one more list costs, counted in times. */
const LIST_SIZE = 5;

/** Captains Mode blanks the date in a draft's file, but keeps it in the list of its preset's drafts. */
export class StartTimes {
  private readonly lists = new LRUCache<string, Map<string, number | null>>({
    maxSize: REMEMBERED_TIMES,
    sizeCalculation: ({ size }) => Math.min(size + LIST_SIZE, REMEMBERED_TIMES),
    memoMethod: (presetId) => this.read(`presetdrafts/${presetId}.json`),
  });

  constructor(
    private readonly folder: OldFolder,
    private readonly report: Report,
  ) {}

  of(draftId: string, presetId: string | undefined): number | null {
    // The id comes from whoever created the draft, and is about to become part of a path.
    return presetId && /^\w{1,100}$/.test(presetId) ? (this.lists.memo(presetId).get(draftId) ?? null) : null;
  }

  private read(path: string): Map<string, number | null> {
    try {
      return this.folder.has(path) ? readStartTimes(this.folder.read(path, MAX_LIST_BYTES).json) : new Map();
    } catch (error) {
      if (!isAppError(error)) throw error;
      this.report.note(path, `${error.message} Its drafts get the dates of their files.`);
      return new Map();
    }
  }
}
