import type { PastDraft } from '@/lib/captains-mode/stored/read-stored-draft';
import { EMPTY_SEAT } from '@/lib/captains-mode/write-draft';
import { apply } from '@/lib/draft/apply';
import { newDraft } from '@/lib/draft/draft';
import type { Entry, Setup } from '@/lib/draft/log';
import type { Prisma } from '@/prisma/generated/client';
import { endingOf } from '../drafts/log/ending';
import { contentOf, type Content } from '../presets/preset-content';
import { hashToken } from '../tokens';
import type { PresetLink } from './preset-links';

export interface DraftRows {
  content: Content;
  draft: Prisma.DraftCreateManyInput;
  entry: Prisma.DraftEntryCreateManyInput;
  /** Leaves out the date, which copying the folder can change. */
  digest: string;
}

interface Placing {
  id: string;
  startedAt: number;
  listed: boolean;
  link: PresetLink | null;
}

export function durationOf({ events }: PastDraft): number {
  return events.at(-1)?.offset ?? 0;
}

/** The whole of an imported draft's log is one entry. */
export function draftRows(past: PastDraft, { id, startedAt, listed, link }: Placing): DraftRows {
  const { preset, names, events } = past;
  const content = contentOf(preset);
  const digest = hashToken(JSON.stringify([content.hash, names, events]));
  const setup: Setup = {
    invitations: null,
    fixedNames: past.fixedNames ? { host: names.host ?? EMPTY_SEAT, guest: names.guest ?? EMPTY_SEAT } : null,
    private: past.private,
    seed: '',
    imported: digest,
  };
  const entry: Entry = { type: 'imported', at: startedAt + durationOf(past), startedAt, names, events };
  const ending = endingOf(apply(newDraft({ id, preset, presetId: null, setup, createdAt: startedAt }), entry));
  return {
    content,
    draft: {
      id,
      contentHash: content.hash,
      presetId: link?.presetId ?? null,
      presetVersion: link?.presetVersion ?? null,
      setup: JSON.stringify(setup),
      listed,
      createdAt: new Date(startedAt),
      ...ending,
    },
    entry: { draftId: id, seq: 1, body: JSON.stringify(entry) },
    digest,
  };
}
