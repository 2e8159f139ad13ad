'use server';

import { z } from 'zod';
import { draftOrder, type DraftOrder, type DraftOrderReply } from '@/lib/draft/order';
import { MAX_SUMMARIES, type DraftSummary } from '@/lib/draft/summary';
import { currentUser } from '@/lib/server/accounts/current-user';
import { summariseDrafts } from '@/lib/server/drafts/list-drafts';
import { orderDraft } from '@/lib/server/drafts/order-draft';
import { rememberDraft } from '@/lib/server/drafts/remember-draft';
import { limitVisitor } from '@/lib/server/guards/limit-visitor';
import { services } from '@/lib/server/services';

const shortText = z.string().max(200);

export async function createDraftAction(order: DraftOrder): Promise<DraftOrderReply> {
  const parsed = draftOrder.safeParse(order);
  if (!parsed.success) return { ok: false, error: 'bad-order' };
  const userId = (await currentUser())?.id;
  const limited = await limitVisitor('drafts', userId);
  if (limited) return { ok: false, error: 'rate-limited', limited };
  return orderDraft(services().db, parsed.data, userId);
}

/** For a captain who is signed in: lists the draft among theirs on every device. */
export async function rememberDraftAction(draftId: string, seatToken: string): Promise<void> {
  const user = await currentUser();
  if (!user) return;
  await rememberDraft(services().db, {
    userId: user.id,
    draftId: shortText.parse(draftId),
    seatToken: shortText.parse(seatToken),
  });
}

/** For the drafts whose keys a browser holds. */
export async function summariseDraftsAction(ids: string[]): Promise<DraftSummary[]> {
  return summariseDrafts(services().db, z.array(shortText).max(MAX_SUMMARIES).parse(ids));
}
