import type { Visibility } from '@/lib/library/details';
import { checkPreset } from '@/lib/preset/check-preset';
import type { Preset } from '@/lib/preset/preset';

export interface Work {
  preset: Preset;
  /** The saved version that the edit began from, if it is an edit. */
  version?: number;
  /** Set once the author of a new preset has chosen. */
  visibility?: Visibility;
}

// The tab's own copy keeps two tabs apart across a reload. The browser's copy outlives a closed tab.
const stores = (): Storage[] => [sessionStorage, localStorage];
const keyOf = (workId: string): string => `town-center.preset.${workId}`;

/** Storage throws when it is full or switched off. */
function attempt<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

export function recallWork(workId: string): Work | undefined {
  return attempt(() => {
    const text = stores()
      .map((store) => store.getItem(keyOf(workId)))
      .find(Boolean);
    const work: Work | undefined = text ? JSON.parse(text) : undefined;
    // Unsaved work may well be refused, but only something of another shape makes the checks throw.
    if (work) checkPreset(work.preset);
    return work;
  });
}

export function keepWork(workId: string, work: Work): boolean {
  const text = JSON.stringify(work);
  return attempt(() => stores().map((store) => store.setItem(keyOf(workId), text))) !== undefined;
}

/** Whether the work would come back after this tab is closed. Another tab's may have taken its place. */
export function outlivesTab(workId: string, work: Work): boolean {
  return attempt(() => localStorage.getItem(keyOf(workId))) === JSON.stringify(work);
}

/** Forgets this work, but not what another tab has put in the browser's copy since. */
export function forgetWork(workId: string, work: Work): void {
  if (outlivesTab(workId, work)) localStorage.removeItem(keyOf(workId));
  attempt(() => sessionStorage.removeItem(keyOf(workId)));
}
