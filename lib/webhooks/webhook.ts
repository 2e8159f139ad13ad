import { z } from 'zod';

/** Why delivery has stopped. Each has a sentence in `webhook.stopped`. */
export type Stop = 'gone' | 'refused' | 'unreachable';

/** What organisers see of their webhook. Its address is not among it: whoever has that can write in the channel. */
export interface WebhookStatus {
  /** The last digits of its id, to tell it from others. */
  ending: string;
  onReady: boolean;
  onResult: boolean;
  waiting: number;
  retrying: boolean;
  stopped: Stop | null;
  lastSentAt: number | null;
}

export const webhookCommand = z.discriminatedUnion('type', [
  /** An empty address keeps the one that is stored. */
  z.object({ type: z.literal('save'), address: z.string(), onReady: z.boolean(), onResult: z.boolean() }),
  z.object({ type: z.literal('status') }),
  z.object({ type: z.literal('test') }),
  z.object({ type: z.literal('remove') }),
]);
export type WebhookCommand = z.infer<typeof webhookCommand>;

/** Each has a sentence in `webhook.refusal`. */
export type WebhookRefusal = 'bad-request' | 'not-allowed' | 'bad-address' | 'no-webhook';

export type WebhookReply = { ok: true; status: WebhookStatus | null } | { ok: false; refusal: WebhookRefusal };

export function webhookPath(tournamentId: string): string {
  return `/tournament/${tournamentId}/discord`;
}
