import { Smartphone } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { CopyField } from '@/components/ui/copy-field';
import { secretLink } from '@/lib/draft/link';
import type { DraftView } from '@/lib/draft/view';
import type { Side } from '@/lib/preset/preset';
import type { DraftClient } from '../draft-client';
import { later } from '../later';
import { usePreference } from '../use-preference';
import { NameField } from './name-field';

const QrCode = later(async () => (await import('./qr-code')).QrCode);

interface SeatSettingsProps {
  view: DraftView;
  side: Side;
  client: DraftClient;
}

export function SeatSettings({ view, side, client }: SeatSettingsProps): ReactNode {
  const t = useTranslations('draft.mySeat');
  const seated = view.seats[side].name ?? '';
  const [name, setName] = useState(seated);
  const [, remember] = usePreference('name');
  const [invite, setInvite] = useState<{ link: string; notesBefore: number }>();
  const used = view.notes
    .slice(invite?.notesBefore ?? Infinity)
    .some((note) => note.type === 'device-added' && note.side === side);

  async function rename(): Promise<void> {
    if (await client.rename(name)) remember(name);
  }

  async function inviteDevice(): Promise<void> {
    const invitation = await client.invite();
    if (!invitation) return;
    const link = new URL(secretLink(view.id, side, invitation), location.origin);
    link.searchParams.set('device', 'true');
    setInvite({ link: link.href, notesBefore: view.notes.length });
  }

  return (
    <>
      {!view.fixedNames && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            void rename();
          }}
          className="flex flex-wrap items-end gap-2 border-b pb-4"
        >
          <NameField value={name} onChange={setName} />
          <Button type="submit" aria-disabled={name === seated}>
            {t('rename')}
          </Button>
        </form>
      )}
      <p className="text-muted">{t('deviceDetail')}</p>
      <Button onClick={inviteDevice}>
        <Smartphone aria-hidden />
        {t('device')}
      </Button>
      <p role="status" className="font-semibold text-success empty:hidden">
        {used && t('deviceJoined')}
      </p>
      {invite && !used && (
        <>
          <CopyField label={t('deviceLink')} value={invite.link} />
          <QrCode text={invite.link} label={t('qr')} />
        </>
      )}
    </>
  );
}
