import { getTranslations } from 'next-intl/server';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import { services } from '@/lib/server/services';
import { currentVisitor } from '@/lib/server/tournaments/current-visitor';
import { runWebhookCommand } from '@/lib/server/webhooks/run-webhook-command';
import { webhookPath } from '@/lib/webhooks/webhook';

/** Tells organisers, on whichever of the tournament's pages they are, that its webhook is dead. */
export async function StoppedNotice({ id }: { id: string }): Promise<ReactNode> {
  const reply = await runWebhookCommand(services().db, id, await currentVisitor(), { type: 'status' });
  if (!reply.ok || !reply.status?.stopped) return null;
  const t = await getTranslations('webhook.stopped');
  return (
    <Notice tone="warning" title={t('title')}>
      <Link href={webhookPath(id)} prefetch={false} className="link">
        {t('fix')}
      </Link>
    </Notice>
  );
}
