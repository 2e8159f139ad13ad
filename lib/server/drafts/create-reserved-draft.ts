import type { DraftOrder, DraftOrderReply } from '@/lib/draft/order';
import { captainName } from '@/lib/draft/requests';
import type { Database } from '../db/open-database';
import { getPreset } from '../presets/get-preset';
import { newToken } from '../tokens';
import { createDraft } from './create-draft';

/** Creates a draft from a stored preset. The invitations are returned this once; only their hashes are kept. */
export async function createReservedDraft(
  db: Database,
  order: DraftOrder,
  creatorId?: string,
): Promise<DraftOrderReply> {
  const [host, guest] = [order.hostName, order.guestName].map((name) => captainName.safeParse(name).data);
  if (host === undefined || guest === undefined) return { ok: false, error: 'long-name' };
  if (!host !== !guest) return { ok: false, error: 'one-name' };
  const stored = await getPreset(db, order.presetId);
  if (!stored) return { ok: false, error: 'no-preset' };

  const invitations = { host: newToken(), guest: newToken() };
  const draftId = await createDraft(db, {
    preset: stored.preset,
    presetId: stored.id,
    invitations,
    fixedNames: host ? { host, guest } : undefined,
    private: order.private,
    creatorId,
  });
  return { ok: true, draftId, invitations };
}
