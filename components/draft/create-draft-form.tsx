'use client';

import { Swords } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, useTransition, type ReactNode, type SyntheticEvent } from 'react';
import { useHydrated } from '@/components/preset/use-hydrated';
import { Button } from '@/components/ui/button';
import { CheckboxField, TextField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import type { DraftOrder, DraftOrderReply } from '@/lib/draft/order';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { SIDES } from '@/lib/preset/preset';
import { writeKey } from './browser-keys';

interface CreateDraftFormProps {
  presetId: string;
  create: (order: DraftOrder) => Promise<DraftOrderReply>;
}

export function CreateDraftForm({ presetId, create }: CreateDraftFormProps): ReactNode {
  const t = useTranslations('draft.create');
  const router = useRouter();
  const [error, setError] = useState<string>();
  const [creating, startCreating] = useTransition();
  // The invitations have to be kept in the browser, so the form waits for its script.
  const hydrated = useHydrated();

  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const order = {
      presetId,
      hostName: `${form.get('host')}`,
      guestName: `${form.get('guest')}`,
      private: form.has('private'),
    };
    startCreating(async () => {
      const reply = await create(order).catch(() => null);
      if (!reply?.ok) return setError(t(`errors.${reply?.error ?? 'no-reply'}`, { limit: MAX_NAME_LENGTH }));
      for (const side of SIDES) writeKey('invitation', reply.draftId, side, reply.invitations[side]);
      router.push(`/draft/${reply.draftId}`);
    });
  }

  return (
    <Panel title={t('title')} description={t('detail')} className="border-gold/60">
      <form onSubmit={submit} className="flex flex-col gap-4">
        <div>
          <div className="grid grid-cols-2 gap-2">
            {SIDES.map((side) => (
              <TextField key={side} name={side} label={t(side)} maxLength={MAX_NAME_LENGTH} autoComplete="off" />
            ))}
          </div>
          <p className="mt-1.5 text-xs text-muted">{t('namesHint')}</p>
        </div>
        <CheckboxField name="private" label={t('private')} hint={t('privateHint')} />
        {error && <Notice tone="error">{error}</Notice>}
        <Button type="submit" variant="primary" size="lg" disabled={creating || !hydrated}>
          <Swords aria-hidden />
          {t('submit')}
        </Button>
      </form>
    </Panel>
  );
}
