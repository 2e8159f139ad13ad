import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { CopyField } from '@/components/ui/copy-field';
import { TextField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { SideMark } from '@/components/ui/side-mark';
import { secretLink } from '@/lib/draft/link';
import { MAX_ADDED_SECONDS, MAX_REASON_LENGTH } from '@/lib/draft/referee';
import { SIDES, type Side } from '@/lib/preset/preset';
import { writeKey } from '../browser-keys';
import { Modal } from '../modal';
import { useCaptainNames } from '../use-captain-names';
import { Confirm, type DialogProps } from './confirm';

export function ResumeDialog({ view, client, onClose }: DialogProps): ReactNode {
  const t = useTranslations('draft.referee');
  const names = useCaptainNames(view);
  return (
    <Confirm
      title={t('resumeTitle')}
      action={t('resumeAnyway')}
      onConfirm={() => client.act({ type: 'resume' })}
      onClose={onClose}
    >
      {SIDES.filter((side) => !view.seats[side].present).map((side) => (
        <Notice key={side} tone="warning">
          {t(view.clockRules.turnSeconds === null ? 'awayUntimed' : 'away', { name: names[side] })}
        </Notice>
      ))}
    </Confirm>
  );
}

export function AddTimeDialog({ client, onClose }: DialogProps): ReactNode {
  const t = useTranslations('draft.referee');
  return (
    <Confirm
      title={t('addTimeTitle')}
      action={t('addTime')}
      onConfirm={(form) => client.act({ type: 'add-time', seconds: Number(form.get('seconds')) })}
      onClose={onClose}
    >
      <TextField
        name="seconds"
        type="number"
        label={t('seconds')}
        required
        min={1}
        max={MAX_ADDED_SECONDS}
        defaultValue={30}
      />
    </Confirm>
  );
}

export function AbortDialog({ client, onClose }: DialogProps): ReactNode {
  const t = useTranslations('draft.referee');
  return (
    <Confirm
      title={t('abortTitle')}
      action={t('abortConfirm')}
      grave
      onConfirm={(form) => client.act({ type: 'abort', reason: `${form.get('reason')}` })}
      onClose={onClose}
    >
      <p>{t('abortDetail')}</p>
      <TextField name="reason" label={t('reason')} required maxLength={MAX_REASON_LENGTH} autoComplete="off" />
    </Confirm>
  );
}

export function ReissueDialog({ view, client, onClose }: DialogProps): ReactNode {
  const t = useTranslations('draft.referee');
  const names = useCaptainNames(view);
  const [links, setLinks] = useState<Partial<Record<Side, string>>>({});

  async function reissue(side: Side): Promise<void> {
    const invitation = (await client.act({ type: 'reissue', side }))?.invitation;
    if (!invitation) return;
    // If this browser created the draft, it must stop handing out the old link.
    writeKey('invitation', view.id, side, invitation);
    setLinks((earlier) => ({ ...earlier, [side]: location.origin + secretLink(view.id, side, invitation) }));
  }

  return (
    <Modal title={t('reissueTitle')} onClose={onClose}>
      {/* Takes the first focus, which would otherwise land on a button that unseats a captain. */}
      <p tabIndex={-1} className="outline-none">
        {t('reissueDetail')}
      </p>
      {SIDES.map((side) => (
        <div key={side} className="space-y-2">
          <Button onClick={() => reissue(side)} className="w-full">
            <SideMark side={side} />
            <span className="truncate">{t('reissue', { name: names[side] })}</span>
          </Button>
          {links[side] && <CopyField label={t('newLink', { side })} value={links[side]} />}
        </div>
      ))}
    </Modal>
  );
}
