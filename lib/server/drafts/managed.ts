import { accept, refuse } from '@/lib/draft/decision';
import { isOver } from '@/lib/draft/draft';
import { admitHolder } from '@/lib/draft/seats';
import type { Side } from '@/lib/preset/preset';
import { hashToken, newToken } from '../tokens';
import type { DraftHub } from './draft-hub';

// What a match may do to its drafts. The caller has checked who is asking; `holder` is its lasting name for them.

interface Holding {
  draftId: string;
  holder: string;
}

/** Gives a seat token, or null if the draft is over. A holder other than the seat's last sees no earlier hidden choice. */
export async function admitCaptain(
  hub: DraftHub,
  { draftId, side, holder }: Holding & { side: Side },
): Promise<string | null> {
  const token = newToken();
  const decision = await hub.submit(draftId, (draft, { now }) =>
    admitHolder(draft, side, holder, hashToken(token), now),
  );
  return decision.ok ? token : null;
}

/** Gives a referee's token, or null if the draft is over. */
export async function admitReferee(
  hub: DraftHub,
  { draftId, holder, name }: Holding & { name: string },
): Promise<string | null> {
  const token = newToken();
  const decision = await hub.submit(draftId, (draft, { now }) =>
    isOver(draft)
      ? refuse('finished')
      : accept({ type: 'appointed', at: now, holder, name, tokenHash: hashToken(token) }),
  );
  return decision.ok ? token : null;
}

/** Revokes every token that the holder was given. False if that could not be stored. */
export async function dismiss(hub: DraftHub, { draftId, holder }: Holding): Promise<boolean> {
  const decision = await hub.submit(draftId, (draft, { now }) => {
    const holds = [...draft.referees, draft.seats.host, draft.seats.guest].some((held) => held.holder === holder);
    return holds && !isOver(draft) ? accept({ type: 'dismissed', at: now, holder }) : accept();
  });
  return decision.ok;
}

/** Leaves a draft that is already over as it is. False if it could not be stored. */
export async function abortDraft(hub: DraftHub, draftId: string, reason: string, by = ''): Promise<boolean> {
  const decision = await hub.submit(draftId, (draft, { now }) =>
    isOver(draft) ? accept() : accept({ type: 'aborted', at: now, by, reason }),
  );
  return decision.ok;
}
