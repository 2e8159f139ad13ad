'use server';

import { services } from '@/lib/server/services';
import { currentVisitor } from '@/lib/server/tournaments/current-visitor';
import { runWebhookCommand } from '@/lib/server/webhooks/run-webhook-command';
import type { WebhookCommand, WebhookReply } from '@/lib/webhooks/webhook';

/** It takes a form, because in development Next prints an action's other arguments, and so would print the address. */
export async function webhookAction(tournamentId: string, form: FormData): Promise<WebhookReply> {
  const { db, courier } = services();
  const command = {
    type: form.get('type'),
    address: form.get('address'),
    onReady: form.has('onReady'),
    onResult: form.has('onResult'),
  } as WebhookCommand;
  const reply = await runWebhookCommand(db, `${tournamentId}`, await currentVisitor(), command);
  if (reply.ok && command.type !== 'status') courier.wake(tournamentId);
  return reply;
}
