import type { Setup } from '@/lib/draft/log';
import type { Preset, Side } from '@/lib/preset/preset';
import type { Database } from '../db/open-database';
import { randomLetters, withFreshId } from '../ids';
import { storeContent } from '../presets/preset-content';
import { hashToken, newToken } from '../tokens';

export interface NewDraft extends Pick<Setup, 'private' | 'clock' | 'bot' | 'toss' | 'removed' | 'occasion'> {
  preset: Preset;
  /** Only if `preset` has the rules of that version of that stored preset. */
  presetId?: string;
  presetVersion?: number;
  /** Seats go only to the holders of these. Without them the draft is open, unless it is managed. */
  invitations?: Record<Side, string>;
  /** A managed draft's seats and referees come through `managed.ts`. */
  seating?: 'managed';
  refereeToken?: string;
  fixedNames?: Record<Side, string>;
  creatorId?: string;
  /** For a caller that needs the seed first, as a coin toss does. */
  seed?: string;
  /** For a caller that must be able to repeat itself: the second attempt fails on the unique key. */
  id?: string;
}

/** Returns the new draft's id. */
export async function createDraft(db: Database, draft: NewDraft): Promise<string> {
  const { invitations, refereeToken, presetId, presetVersion, creatorId, clock, bot, toss, removed, occasion } = draft;
  const setup: Setup = {
    invitations: invitations ? { host: hashToken(invitations.host), guest: hashToken(invitations.guest) } : null,
    managed: draft.seating === 'managed' || undefined,
    refereeHash: refereeToken && hashToken(refereeToken),
    fixedNames: draft.fixedNames ?? null,
    private: draft.private,
    seed: draft.seed ?? newToken(),
    clock,
    bot,
    toss,
    removed,
    occasion,
  };
  const contentHash = await storeContent(db, draft.preset);
  const insert = async (id: string): Promise<string> => {
    await db.draft.create({
      data: {
        id,
        contentHash,
        presetId,
        presetVersion,
        creatorId,
        setup: JSON.stringify(setup),
        listed: !draft.private && !bot,
        createdAt: new Date(),
      },
      select: { id: true },
    });
    return id;
  };
  if (draft.id) return insert(draft.id);
  return draft.private ? insert(privateDraftId()) : withFreshId(insert);
}

/** Nothing but its id protects a private draft, so that must be unguessable. */
export function privateDraftId(): string {
  return `_${randomLetters(22)}`;
}
