import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { WebhookDesk } from '@/components/webhooks/webhook-desk';
import { requireUser } from '@/lib/server/accounts/current-user';
import { services } from '@/lib/server/services';
import { currentVisitor } from '@/lib/server/tournaments/current-visitor';
import { runWebhookCommand } from '@/lib/server/webhooks/run-webhook-command';
import { webhookPath } from '@/lib/webhooks/webhook';
import { loadTournament, type IdPageProps } from '../../load-tournament';
import { webhookAction } from './actions';

export default async function DiscordPage({ params }: IdPageProps): Promise<ReactNode> {
  const { id } = (await loadTournament((await params).id)).view;
  await requireUser(webhookPath(id));
  const reply = await runWebhookCommand(services().db, id, await currentVisitor(), { type: 'status' });
  if (!reply.ok) redirect(`/tournament/${id}`);
  return <WebhookDesk status={reply.status} send={webhookAction.bind(null, id)} />;
}
