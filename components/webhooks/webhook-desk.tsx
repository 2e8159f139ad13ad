'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { type ReactNode, type SubmitEvent, useEffect, useEffectEvent, useState, useTransition } from 'react';
import { Button } from '@/components/ui/button';
import { CheckboxField, TextField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { ScriptedFields } from '@/components/ui/scripted-fields';
import type { WebhookCommand, WebhookRefusal, WebhookReply, WebhookStatus } from '@/lib/webhooks/webhook';
import { DeliveryPanel } from './delivery-panel';

const POLL_MS = 1500;

interface WebhookDeskProps {
  status: WebhookStatus | null;
  send: (form: FormData) => Promise<WebhookReply>;
}

export function WebhookDesk({ status, send }: WebhookDeskProps): ReactNode {
  const t = useTranslations('webhook');
  const router = useRouter();
  const [address, setAddress] = useState('');
  const [outcome, setOutcome] = useState<WebhookRefusal | 'offline' | 'saved'>();
  const [busy, start] = useTransition();

  function run(type: WebhookCommand['type'], form = new FormData()): void {
    form.set('type', type);
    start(async () => {
      const reply = await send(form).catch(() => null);
      if (!reply?.ok) return setOutcome(reply?.refusal ?? 'offline');
      setOutcome(type === 'save' ? 'saved' : undefined);
      if (type === 'save') setAddress('');
      router.refresh();
    });
  }
  function save(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    run('save', new FormData(event.currentTarget));
  }

  const look = useEffectEvent(async () => {
    const form = new FormData();
    form.set('type', 'status');
    const reply = await send(form).catch(() => null);
    if (reply?.ok && JSON.stringify(reply.status) !== JSON.stringify(status)) router.refresh();
  });
  const isSending = status !== null && status.waiting > 0 && !status.stopped;
  useEffect(() => {
    if (!isSending) return;
    const timer = setInterval(() => void look(), POLL_MS);
    return () => clearInterval(timer);
  }, [isSending]);

  return (
    <div className="grid items-start gap-6 lg:grid-cols-2">
      <Panel title={t('title')} description={t('description')}>
        <form method="post" onSubmit={save} className="grid gap-4">
          <ScriptedFields>
            <TextField
              name="address"
              type="password"
              autoComplete="new-password"
              required={!status}
              label={t(status ? 'form.newAddress' : 'form.address')}
              hint={t(status ? 'form.keepHint' : 'form.hint')}
              error={outcome === 'bad-address' && t('refusal.bad-address')}
              value={address}
              onChange={({ target }) => setAddress(target.value)}
            />
            <CheckboxField name="onReady" label={t('form.onReady')} defaultChecked={status?.onReady ?? true} />
            <CheckboxField
              name="onResult"
              label={t('form.onResult')}
              hint={t('form.onResultHint')}
              defaultChecked={status?.onResult ?? true}
            />
            {outcome === 'saved' && <Notice tone="success">{t('form.saved')}</Notice>}
            {outcome && outcome !== 'saved' && outcome !== 'bad-address' && (
              <Notice tone="error">{t(`refusal.${outcome}`)}</Notice>
            )}
            <Button type="submit" variant="primary" disabled={busy} className="justify-self-start">
              {t('form.save')}
            </Button>
          </ScriptedFields>
        </form>
      </Panel>
      {status && <DeliveryPanel status={status} busy={busy} run={run} />}
    </div>
  );
}
