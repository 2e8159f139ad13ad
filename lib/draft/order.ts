import { z } from 'zod';
import { clockChanges } from '@/lib/preset/clock-schema';
import { SIDES, type Side } from '@/lib/preset/preset';
import type { Limited } from '@/lib/rate-limits';
import { captainName } from './requests';

/** What the form on a preset's page and `POST /api/v1/drafts` ask for. */
export const draftOrder = z.strictObject({
  presetId: z.string().max(100),
  presetVersion: z.int32().positive().optional().describe('The newest, if left out.'),
  hostName: captainName.optional().describe('Give both names, or leave them to the captains.'),
  guestName: captainName.optional(),
  coinToss: z.boolean().optional().describe('A toss decides which of the two names is the host’s.'),
  private: z.boolean().optional(),
  referee: z.boolean().optional().describe('False for a draft without a referee’s link.'),
  clock: clockChanges.strict().optional().describe('Laid over the preset’s clock.'),
  remove: z.array(z.string()).max(2000).optional().describe('The ids of options to take out for this draft.'),
  practiceAs: z.enum(SIDES).optional().describe('A private draft in which a bot takes the other seat.'),
});

export type DraftOrder = z.infer<typeof draftOrder>;

export type DraftOrderError =
  | 'one-name'
  | 'toss-needs-names'
  | 'no-preset'
  | 'unknown-option'
  | 'too-few-options'
  | 'bad-order'
  | 'rate-limited'
  | 'maintenance';

export type DraftOrderReply =
  | { ok: true; draftId: string; invitations: Partial<Record<Side, string>>; refereeToken?: string }
  | { ok: false; error: DraftOrderError; option?: string; limited?: Limited };
