'use client';

import { Bot, Swords } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, useTransition, type ReactNode, type SyntheticEvent } from 'react';
import { ClockFields } from '@/components/preset/clock-fields';
import { ClockInWords } from '@/components/preset/clock-in-words';
import { Button } from '@/components/ui/button';
import { CheckboxField, TextField } from '@/components/ui/fields';
import { Fold } from '@/components/ui/fold';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { ScriptedFields } from '@/components/ui/scripted-fields';
import { secretLink } from '@/lib/draft/link';
import type { DraftOrder, DraftOrderReply } from '@/lib/draft/order';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { DEFAULT_CLOCK } from '@/lib/preset/clock';
import { SIDES, type Preset } from '@/lib/preset/preset';
import { writeKey } from './browser-keys';
import { RemoveOptions } from './setup/remove-options';

interface CreateDraftFormProps {
  presetId: string;
  version: number;
  preset: Preset;
  create: (order: DraftOrder) => Promise<DraftOrderReply>;
}

export function CreateDraftForm({ presetId, version, preset, create }: CreateDraftFormProps): ReactNode {
  const t = useTranslations('draftSetup');
  const router = useRouter();
  const [clock, setClock] = useState(preset.clock ?? DEFAULT_CLOCK);
  const [remove, setRemove] = useState<string[]>([]);
  const [coinToss, setCoinToss] = useState(false);
  const [error, setError] = useState<string>();
  const [creating, startCreating] = useTransition();

  function submit(event: SyntheticEvent<HTMLFormElement, SubmitEvent>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget, event.nativeEvent.submitter);
    const practiceAs = SIDES.find((side) => side === form.get('practiceAs'));
    const captains = {
      hostName: `${form.get('host')}`,
      guestName: `${form.get('guest')}`,
      coinToss,
      private: form.has('private'),
      referee: form.has('referee'),
    };
    startCreating(async () => {
      const order = { presetId, presetVersion: version, clock, remove, ...(practiceAs ? { practiceAs } : captains) };
      const reply = await create(order).catch(() => null);
      if (!reply?.ok)
        return setError(t(`errors.${reply?.error ?? 'no-reply'}`, { ...reply?.limited, option: reply?.option ?? '' }));
      const { draftId, invitations, refereeToken } = reply;
      if (refereeToken) writeKey('referee', draftId, 'referee', refereeToken);
      if (practiceAs) return router.push(secretLink(draftId, practiceAs, invitations[practiceAs] ?? ''));
      for (const side of SIDES) writeKey('invitation', draftId, side, invitations[side] ?? null);
      router.push(`/draft/${draftId}`);
    });
  }

  return (
    <Panel title={t('title')} description={t('detail')} className="border-gold/60">
      <form onSubmit={submit} className="flex flex-col gap-4">
        <ScriptedFields>
          <div>
            <div className="grid grid-cols-2 gap-2">
              {SIDES.map((side) => (
                <TextField
                  key={side}
                  name={side}
                  label={t(coinToss ? `tossed.${side}` : side)}
                  maxLength={MAX_NAME_LENGTH}
                  autoComplete="off"
                />
              ))}
            </div>
            <p className="mt-1.5 text-xs text-muted">{t('namesHint')}</p>
          </div>
          <CheckboxField
            label={t('coinToss')}
            checked={coinToss}
            onChange={({ target }) => setCoinToss(target.checked)}
          />
          <CheckboxField name="referee" label={t('referee')} hint={t('refereeHint')} defaultChecked />
          <CheckboxField name="private" label={t('private')} hint={t('privateHint')} />
          <div className="border-b">
            <Fold title={t('clock')} summary={<ClockInWords clock={clock} />}>
              <ClockFields value={clock} onChange={setClock} />
            </Fold>
            <Fold title={t('remove.title')} summary={t('remove.state', { count: remove.length })}>
              <RemoveOptions preset={preset} removed={remove} onChange={setRemove} />
            </Fold>
          </div>
          {error && <Notice tone="error">{error}</Notice>}
          <Button type="submit" variant="primary" size="lg" disabled={creating}>
            <Swords aria-hidden />
            {t('submit')}
          </Button>
          <fieldset className="min-w-0">
            <legend className="mb-2 flex items-center gap-1.5 text-sm text-muted">
              <Bot aria-hidden className="size-4" />
              {t('practice')}
            </legend>
            <div className="grid grid-cols-2 gap-2">
              {SIDES.map((side) => (
                <Button key={side} type="submit" size="sm" name="practiceAs" value={side} disabled={creating}>
                  {t(`practiceAs.${side}`)}
                </Button>
              ))}
            </div>
          </fieldset>
        </ScriptedFields>
      </form>
    </Panel>
  );
}
