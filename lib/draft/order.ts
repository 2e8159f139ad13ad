import { z } from 'zod';
import type { Side } from '@/lib/preset/preset';

/** What the form on a preset's page asks for. Empty names leave them to the captains. */
export const draftOrder = z.object({
  presetId: z.string(),
  hostName: z.string(),
  guestName: z.string(),
  private: z.boolean(),
});

export type DraftOrder = z.infer<typeof draftOrder>;

export type DraftOrderReply =
  | { ok: true; draftId: string; invitations: Record<Side, string> }
  | { ok: false; error: 'one-name' | 'long-name' | 'no-preset' };
