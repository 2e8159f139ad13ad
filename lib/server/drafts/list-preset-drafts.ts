import { setImmediate as yieldToClocks } from 'node:timers/promises';
import { EMPTY_SEAT } from '@/lib/captains-mode/write-draft';
import { readVersionCode } from '@/lib/library/version-code';
import type { Database } from '../db/open-database';
import { getPreset } from '../presets/get-preset';
import { keyset } from './keyset';
import { loadDraft } from './load-draft';
import { endingOf } from './log/ending';

const BATCH = 500;

export interface PresetDraft {
  draftId: string;
  host: string;
  guest: string;
  /** The start, in epoch milliseconds. */
  ts: number;
}

/** Every finished public draft of a preset or of one version, in order of finishing. Captains Mode has no paging. */
export async function listPresetDrafts(db: Database, code: string): Promise<PresetDraft[]> {
  if (!(await getPreset(db, code))) return [];
  const { id: presetId, version: presetVersion } = readVersionCode(code);
  const found: PresetDraft[] = [];
  for (let last: { id: string; finishedAt: Date | null } | undefined; ; await yieldToClocks()) {
    const { following, orderBy } = keyset('finishedAt', 'asc', last);
    const rows = await db.draft.findMany({
      where: { presetId, presetVersion, listed: true, hidden: false, finishedAt: { not: null }, AND: following },
      orderBy,
      select: { id: true, hostName: true, guestName: true, startedAt: true, finishedAt: true },
      take: BATCH,
    });
    for (const row of rows) {
      // Drafts that ended before these columns existed have only their logs.
      const draft = row.startedAt ? null : await loadDraft(db, row.id);
      const { hostName, guestName, startedAt } = draft ? endingOf(draft) : row;
      const ts = startedAt?.getTime() ?? 0;
      found.push({ draftId: row.id, host: hostName ?? EMPTY_SEAT, guest: guestName ?? EMPTY_SEAT, ts });
    }
    if (rows.length < BATCH) return found;
    last = rows.at(-1);
  }
}
