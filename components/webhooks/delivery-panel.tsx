import { Send } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ConfirmButton } from '@/components/tournament/confirm-button';
import { LocalTime } from '@/components/tournament/local-time';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import type { WebhookStatus } from '@/lib/webhooks/webhook';

interface DeliveryPanelProps {
  status: WebhookStatus;
  busy: boolean;
  run: (type: 'test' | 'remove') => void;
}

export function DeliveryPanel({ status, busy, run }: DeliveryPanelProps): ReactNode {
  const t = useTranslations('webhook');
  const { ending, stopped, retrying, waiting, lastSentAt } = status;
  return (
    <Panel title={t('status.title')} description={t('status.which', { ending })}>
      <div className="grid gap-4">
        {stopped && <Notice tone="error">{t(`stopped.${stopped}`)}</Notice>}
        {!stopped && retrying && <Notice tone="warning">{t('status.retrying')}</Notice>}
        <div role="status" className="grid gap-1 text-sm">
          <p>
            {lastSentAt === null
              ? t('status.unused')
              : t.rich('status.sent', { when: () => <LocalTime time={lastSentAt} /> })}
          </p>
          {waiting > 0 && <p>{t('status.waiting', { count: waiting })}</p>}
        </div>
        <div className="flex flex-wrap gap-2">
          <Button disabled={busy} onClick={() => run('test')}>
            <Send aria-hidden />
            {t('status.test')}
          </Button>
          <ConfirmButton
            variant="danger"
            disabled={busy}
            warning={t('status.removeHint')}
            onConfirm={() => run('remove')}
          >
            {t('status.remove')}
          </ConfirmButton>
        </div>
      </div>
    </Panel>
  );
}
