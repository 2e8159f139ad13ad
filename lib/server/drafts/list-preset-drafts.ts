import { setImmediate as yieldToClocks } from 'node:timers/promises';
import { EMPTY_SEAT } from '@/lib/captains-mode/write-draft';
import { readVersionCode } from '@/lib/library/version-code';
import type { Database } from '../db/open-database';
import { getPreset } from '../presets/get-preset';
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
  const found = new Map<string, PresetDraft>();
  for (let from = new Date(0), take = BATCH; ; await yieldToClocks()) {
    const rows = await db.draft.findMany({
      where: { presetId, presetVersion, listed: true, finishedAt: { gte: from } },
      orderBy: [{ finishedAt: 'asc' }, { id: 'asc' }],
      select: { id: true, hostName: true, guestName: true, startedAt: true, finishedAt: true },
      take,
    });
    for (const row of rows) {
      // Drafts that ended before these columns existed have only their logs.
      const draft = row.startedAt ? null : await loadDraft(db, row.id);
      const { hostName, guestName, startedAt } = draft ? endingOf(draft) : row;
      const ts = startedAt?.getTime() ?? 0;
      found.set(row.id, { draftId: row.id, host: hostName ?? EMPTY_SEAT, guest: guestName ?? EMPTY_SEAT, ts });
    }
    const last = rows.at(-1)?.finishedAt;
    if (!last || rows.length < take) return [...found.values()];
    take = last > from ? BATCH : take * 2;
    from = last;
  }
}
