import { useTranslations } from 'next-intl';
import { useState, useTransition, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import type { DraftView } from '@/lib/draft/view';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { SIDES, type Side } from '@/lib/preset/preset';
import { readKey, useBrowserValue } from './browser-keys';

interface SeatOfferProps {
  view: DraftView;
  /** The seat that the page's link names. */
  asked: Side | undefined;
  suggestedName: string;
  onClaim: (side: Side, name: string, invitation: string | undefined) => Promise<boolean>;
}

/** Offers a spectator the seats open to them. Taking one needs a click, so a link preview cannot spend an invitation. */
export function SeatOffer({ view, asked, suggestedName, onClaim }: SeatOfferProps): ReactNode {
  const t = useTranslations('draft');
  const sideName = useTranslations('common.side');
  const [name, setName] = useState(suggestedName);
  const [claiming, startClaiming] = useTransition();
  const invitation = useBrowserValue(() => location.hash.slice(1) || undefined);
  const held = useBrowserValue(() =>
    SIDES.find((side) => view.seats[side].claims > 0 && readKey('seat', view.id, side)),
  );

  if (held && !asked) {
    return (
      <Notice>
        {t('join.yours', { side: held })}{' '}
        <a href={`/draft/${view.id}?as=${held}`} className="link">
          {t('join.return')}
        </a>
      </Notice>
    );
  }
  const reserved = view.seating === 'reserved';
  if (reserved && asked && view.seats[asked].claims > 0)
    return <Notice tone="warning">{t('refusals.used-invitation')}</Notice>;
  if (reserved && asked && !invitation) return <Notice tone="warning">{t('refusals.bad-invitation')}</Notice>;
  const free = SIDES.filter((side) => (asked ? side === asked : !reserved) && !view.seats[side].present);
  if (free.length === 0) return asked && <Notice tone="warning">{t('refusals.seat-taken')}</Notice>;

  function claim(side: Side): void {
    startClaiming(async () => {
      // The new address leads back to the seat after a reload, and no longer shows the invitation.
      if (await onClaim(side, name, invitation)) history.replaceState(null, '', `/draft/${view.id}?as=${side}`);
    });
  }

  return (
    <Panel
      title={reserved && asked ? t('join.invited', { side: sideName(asked) }) : t('join.open')}
      description={t(reserved ? 'join.invitedDetail' : 'join.openDetail')}
      className="border-gold"
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const side = free.find((candidate) => candidate === event.nativeEvent.submitter?.getAttribute('value'));
          if (side) claim(side);
        }}
        className="flex flex-wrap items-end gap-2"
      >
        {!view.fixedNames && (
          <TextField
            label={t('join.name')}
            required
            maxLength={MAX_NAME_LENGTH}
            autoComplete="nickname"
            value={name}
            onChange={(event) => setName(event.target.value)}
            className="flex-1 basis-48"
          />
        )}
        {free.map((side) => (
          <Button key={side} type="submit" value={side} variant="primary" disabled={claiming}>
            {t('join.take', { side })}
          </Button>
        ))}
      </form>
    </Panel>
  );
}
