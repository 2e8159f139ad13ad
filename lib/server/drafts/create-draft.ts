import type { Setup } from '@/lib/draft/log';
import type { Preset, Side } from '@/lib/preset/preset';
import type { Database } from '../db/open-database';
import { randomLetters, withFreshId } from '../ids';
import { storeContent } from '../presets/preset-content';
import { hashToken, newToken } from '../tokens';

export interface NewDraft {
  preset: Preset;
  /** Only if `preset` has that stored preset's rules. */
  presetId?: string;
  /** Seats go only to the holders of these. Without them the draft is open. */
  invitations?: Record<Side, string>;
  fixedNames?: Record<Side, string>;
  private?: boolean;
  creatorId?: string;
}

/** Returns the new draft's id. */
export async function createDraft(db: Database, draft: NewDraft): Promise<string> {
  const { invitations, presetId, creatorId } = draft;
  const setup: Setup = {
    invitations: invitations ? { host: hashToken(invitations.host), guest: hashToken(invitations.guest) } : null,
    fixedNames: draft.fixedNames ?? null,
    private: draft.private,
    seed: newToken(),
  };
  const contentHash = await storeContent(db, draft.preset);
  const insert = async (id: string): Promise<string> => {
    await db.draft.create({
      data: {
        id,
        contentHash,
        presetId,
        creatorId,
        setup: JSON.stringify(setup),
        listed: !draft.private,
        createdAt: new Date(),
      },
      select: { id: true },
    });
    return id;
  };
  // Nothing but its id protects a private draft, so that must be unguessable.
  return draft.private ? insert(`_${randomLetters(22)}`) : withFreshId(insert);
}
