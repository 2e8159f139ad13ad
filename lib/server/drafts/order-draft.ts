import { tossWinner } from '@/lib/draft/lots';
import type { DraftOrder, DraftOrderReply } from '@/lib/draft/order';
import { withoutOptions } from '@/lib/draft/without-options';
import { DEFAULT_CLOCK } from '@/lib/preset/clock';
import { opponent } from '@/lib/preset/preset';
import { getMaintenance } from '../admin/maintenance';
import type { Database } from '../db/open-database';
import { getPreset } from '../presets/get-preset';
import { newToken } from '../tokens';
import { createDraft } from './create-draft';

/** Creates a reserved draft from a stored preset. Its secrets are returned this once; only their hashes are kept. */
export async function orderDraft(db: Database, order: DraftOrder, creatorId?: string): Promise<DraftOrderReply> {
  if (await getMaintenance(db)) return { ok: false, error: 'maintenance' };
  const { hostName = '', guestName = '', coinToss, practiceAs } = order;
  if (!hostName !== !guestName) return { ok: false, error: 'one-name' };
  if (coinToss && (!hostName || practiceAs)) return { ok: false, error: 'toss-needs-names' };
  const stored = await getPreset(db, order.presetId, { viewerId: creatorId, version: order.presetVersion });
  if (!stored) return { ok: false, error: 'no-preset' };
  const reduced = withoutOptions(stored.preset, order.remove ?? []);
  if (!reduced.ok) return reduced;

  const seed = newToken();
  const swapped = coinToss && tossWinner(seed) === 1;
  const names = swapped ? { host: guestName, guest: hostName } : { host: hostName, guest: guestName };
  const invitations = { host: newToken(), guest: newToken() };
  const refereeToken = order.referee === false ? undefined : newToken();
  const draftId = await createDraft(db, {
    preset: reduced.preset,
    // Tournament tools check only the id, so a draft with fewer options must not pass under the preset's.
    ...(reduced.removed.length > 0
      ? { removed: reduced.removed }
      : { presetId: stored.id, presetVersion: stored.version }),
    invitations,
    refereeToken,
    fixedNames: hostName ? names : undefined,
    toss: coinToss ? [hostName, guestName] : undefined,
    clock: order.clock && { ...(stored.preset.clock ?? DEFAULT_CLOCK), ...order.clock },
    bot: practiceAs && opponent(practiceAs),
    private: Boolean(order.private || practiceAs),
    creatorId,
    seed,
  });
  return {
    ok: true,
    draftId,
    invitations: practiceAs ? { [practiceAs]: invitations[practiceAs] } : invitations,
    refereeToken,
  };
}
