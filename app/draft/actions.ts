'use server';

import { draftOrder, type DraftOrder, type DraftOrderReply } from '@/lib/draft/order';
import { currentUser } from '@/lib/server/accounts/current-user';
import { createReservedDraft } from '@/lib/server/drafts/create-reserved-draft';
import { services } from '@/lib/server/services';

export async function createDraftAction(order: DraftOrder): Promise<DraftOrderReply> {
  return createReservedDraft(services().db, draftOrder.parse(order), (await currentUser())?.id);
}
