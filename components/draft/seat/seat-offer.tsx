import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import { useEffect, useEffectEvent, useState, useTransition, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import type { DraftView } from '@/lib/draft/view';
import { SIDES, type Side } from '@/lib/preset/preset';
import { changeAddress, linkSecret } from '../address';
import { useBrowserValue } from '../browser-keys';
import type { DraftClient } from '../draft-client';
import { usePreference } from '../use-preference';
import { NameField } from './name-field';
import { RoleLinks } from './role-links';

interface SeatOfferProps {
  view: DraftView;
  client: DraftClient;
  /** The seat that the page's link names. Without one, the visitor chooses among an open draft's. */
  asked: Side | undefined;
  accountName: string | undefined;
  /** A refusal is already on show. */
  told: boolean;
}

/** Offers a visitor the seats open to them. An invitation needs a click, so that a link preview cannot spend it. */
export function SeatOffer({ view, client, asked, accountName, told }: SeatOfferProps): ReactNode {
  const t = useTranslations('draft.join');
  const refusals = useTranslations('draft.refusals');
  const sideName = useTranslations('common.side');
  const [remembered, remember] = usePreference('name');
  const [typed, setTyped] = useState<string>();
  const name = typed ?? remembered ?? accountName ?? '';
  const [claiming, startClaiming] = useTransition();
  const invitation = useBrowserValue(linkSecret);
  const device = useSearchParams().has('device') && invitation !== undefined;
  const { seats, seating, fixedNames, bot, occasion } = view;
  const open = seating === 'open' && !device;

  function claim(side: Side): void {
    if (typed) remember(typed);
    startClaiming(async () => {
      if ((await client.claim(side, name, invitation)) && bot) await client.ready();
    });
  }

  // Captains Mode seats `?as=host` unasked. A seat that its captain has only left is not taken without a click.
  const unasked = useEffectEvent(() => {
    if (asked && seats[asked].claims === 0 && (bot ? invitation : open && (name || fixedNames))) claim(asked);
  });
  useEffect(() => unasked(), []);

  if (asked && !device && !claiming) {
    const warn = (text: ReactNode): ReactNode => !told && <Notice tone="warning">{text}</Notice>;
    if (open && seats[asked].present) return warn(t('lostSeat', { side: asked }));
    if (seating === 'managed' && !(invitation && seats[asked].invited)) {
      return (
        <Notice>
          {t('managed')}{' '}
          {occasion && (
            <a href={occasion.href} className="link">
              {t('toMatch')}
            </a>
          )}
        </Notice>
      );
    }
    if (!open && !seats[asked].invited) return warn(refusals('used-invitation'));
    if (!open && !invitation) return warn(refusals('bad-invitation'));
  }
  if (bot && claiming) return null;

  const sides = asked ? [asked] : SIDES;
  const taken = sides.filter((side) => open && seats[side].present);
  const watch = (
    <Button variant="ghost" onClick={() => changeAddress({ as: 'spectator', device: null }, 'drop')}>
      {t('watch')}
    </Button>
  );
  if (taken.length === SIDES.length && !claiming) {
    return (
      <Notice tone="warning" className="items-center py-1!">
        {t('full')} {watch}
      </Notice>
    );
  }
  const kind = device ? 'device' : open ? 'open' : 'invited';

  return (
    <Panel
      title={t(kind, { side: asked ? sideName(asked) : '' })}
      description={t(`${kind}Detail`)}
      className="border-gold sm:p-4!"
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const side = sides.find((candidate) => candidate === event.nativeEvent.submitter?.getAttribute('value'));
          if (side) claim(side);
        }}
        className="flex flex-wrap items-end gap-2"
      >
        {!fixedNames && !device && <NameField value={name} onChange={setTyped} />}
        {sides.map((side) => (
          <Button key={side} type="submit" value={side} variant="primary" disabled={claiming || taken.includes(side)}>
            {t(device ? 'addDevice' : taken.includes(side) ? 'taken' : 'take', { side })}
          </Button>
        ))}
        {open && watch}
      </form>
      <p aria-live="polite" className="sr-only">
        {taken[0] && t('taken', { side: taken[0] })}
      </p>
      {!asked && (
        <div className="mt-4 grid gap-3 border-t pt-3 xl:grid-cols-3">
          <RoleLinks view={view} />
        </div>
      )}
    </Panel>
  );
}
