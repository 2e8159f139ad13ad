import type { NewDraftRequest } from '@/lib/captains-mode/draft-requests';
import type { Preset } from '@/lib/preset/preset';
import { sameRules } from '@/lib/preset/same-rules';
import type { Database } from '../db/open-database';
import { getPreset } from '../presets/get-preset';
import { createDraft } from './create-draft';

/** Creates a draft as Captains Mode's API does: from a whole preset, with seats for whoever asks. */
export async function createOpenDraft(
  db: Database,
  { preset, presetId, participants, ...request }: NewDraftRequest & { preset: Preset; presetId?: string },
): Promise<string> {
  // Tournament tools check only the id, so altered rules must not pass under an official preset's.
  const stored = presetId ? await getPreset(db, presetId) : null;
  const { host, guest } = participants ?? {};
  return createDraft(db, {
    preset,
    presetId: stored && sameRules(stored.preset, preset) ? stored.id : undefined,
    fixedNames: host && guest ? { host, guest } : undefined,
    private: request.private ?? undefined,
  });
}
