import { checkPreset } from '@/lib/preset/check-preset';
import type { Preset } from '@/lib/preset/preset';

export interface Work {
  preset: Preset;
  /** The saved version that the edit began from, if it is an edit. */
  version?: number;
}

// The tab's own copy keeps two tabs apart across a reload. The browser's copy outlives a closed tab.
const stores = (): Storage[] => [sessionStorage, localStorage];
const keyOf = (workId: string): string => `town-center.preset.${workId}`;

export function recallWork(workId: string): Work | undefined {
  try {
    const text = stores()
      .map((store) => store.getItem(keyOf(workId)))
      .find(Boolean);
    const work: Work | undefined = text ? JSON.parse(text) : undefined;
    // Unsaved work may well be refused, but only something of another shape makes the checks throw.
    if (work) checkPreset(work.preset);
    return work;
  } catch {
    return undefined;
  }
}

/** Without `work`, forgets it. False if the browser's storage is full or switched off. */
export function keepWork(workId: string, work?: Work): boolean {
  try {
    for (const store of stores()) {
      if (work) store.setItem(keyOf(workId), JSON.stringify(work));
      else store.removeItem(keyOf(workId));
    }
    return true;
  } catch {
    return false;
  }
}
