import type { NewDraftRequest } from '@/lib/captains-mode/draft-requests';
import { readVersionCode } from '@/lib/library/version-code';
import type { Preset } from '@/lib/preset/preset';
import type { Database } from '../db/open-database';
import { findVersionWithRules } from '../presets/find-version-with-rules';
import { createDraft } from './create-draft';

/** Creates a draft as Captains Mode's API does: from a whole preset, with seats for whoever asks. */
export async function createOpenDraft(
  db: Database,
  { preset, presetId, participants, ...request }: NewDraftRequest & { preset: Preset; presetId?: string },
): Promise<string> {
  // Tournament tools check only the id, so altered rules must not pass under an official preset's.
  const { id } = readVersionCode(presetId ?? '');
  const version = id ? await findVersionWithRules(db, id, preset) : null;
  const { host, guest } = participants ?? {};
  return createDraft(db, {
    preset,
    ...(version !== null && { presetId: id, presetVersion: version }),
    fixedNames: host && guest ? { host, guest } : undefined,
    private: request.private ?? undefined,
  });
}
