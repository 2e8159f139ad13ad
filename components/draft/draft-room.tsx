'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import { slotsOf } from '@/lib/draft/board';
import type { DraftView } from '@/lib/draft/view';
import type { Side } from '@/lib/preset/preset';
import { CaptainPanel } from './captain-panel';
import { DraftClient } from './draft-client';
import { DraftResult } from './draft-result';
import { InvitePanel } from './invite-panel';
import { OptionPicker } from './option-picker';
import { RoomHeader } from './room-header';
import { SeatOffer } from './seat-offer';
import { SlotGroups } from './slot-groups';
import { StatusBar } from './status-bar';
import { TurnClock } from './turn-clock';

interface DraftRoomProps {
  /** The audience's view. A captain's own comes over the socket, for their token. */
  initialView: DraftView;
  renderedAt: number;
  /** The seat that the page's link names. */
  asked: Side | undefined;
  suggestedName: string;
}

export function DraftRoom({ initialView, renderedAt, asked, suggestedName }: DraftRoomProps): ReactNode {
  const t = useTranslations('draft');
  const [client] = useState(() => new DraftClient(initialView, asked));
  const { view, connection, clockSkew, problem } = useSyncExternalStore(
    client.subscribe,
    client.snapshot,
    client.snapshot,
  );
  const live = connection === 'live';
  const finished = view.phase === 'finished';
  // On a phone, a captain needs the options before the board, and the audience the other way round.
  const boardLast = finished || (view.viewer !== 'spectator' && view.phase !== 'waiting');
  const panelOrder = clsx(boardLast ? 'order-3' : 'order-1', 'lg:order-none lg:row-start-1');

  return (
    <div className="mx-auto flex max-w-420 flex-col gap-2 p-3 lg:h-[calc(100dvh-var(--spacing-header)-var(--spacing-footer))] lg:min-h-150 lg:px-6 lg:py-2">
      <RoomHeader view={view} />
      <div className="grid min-h-0 flex-1 grid-cols-2 gap-2 lg:grid-cols-[minmax(15rem,22%)_minmax(0,1fr)_minmax(15rem,22%)] lg:grid-rows-1 lg:gap-3">
        <div className="contents lg:col-start-2 lg:flex lg:min-h-0 lg:flex-col lg:gap-2 lg:overflow-y-auto max-lg:*:col-span-2">
          <StatusBar
            view={view}
            clock={<TurnClock clock={view.clock} skew={clockSkew} renderedAt={renderedAt} />}
            onReady={live ? () => void client.ready() : undefined}
          />
          {connection === 'reconnecting' && !finished && <Notice tone="warning">{t('connection.reconnecting')}</Notice>}
          {problem && (
            <Notice tone="error">{problem === 'no-reply' ? t('connection.noReply') : t(`refusals.${problem}`)}</Notice>
          )}
          {live && !finished && view.viewer === 'spectator' && (
            <SeatOffer
              view={view}
              asked={asked}
              suggestedName={suggestedName}
              onClaim={(...claim) => client.claim(...claim)}
            />
          )}
          {(!asked || view.viewer !== 'spectator') && <InvitePanel view={view} />}
          <div className="order-2 flex min-w-0 flex-1 flex-col lg:min-h-32">
            {finished ? (
              <DraftResult view={view} />
            ) : (
              <OptionPicker view={view} onChoose={live ? (choice) => client.choose(choice) : undefined} />
            )}
          </div>
          {slotsOf(view, 'none').length > 0 && (
            <section
              aria-label={t('slots.neutral')}
              className="order-2 flex shrink-0 flex-wrap gap-x-5 gap-y-2 rounded-md border bg-panel px-3 py-2"
            >
              <SlotGroups view={view} owner="none" />
            </section>
          )}
        </div>
        <CaptainPanel view={view} side="host" className={clsx(panelOrder, 'lg:col-start-1')} />
        <CaptainPanel view={view} side="guest" className={clsx(panelOrder, 'lg:col-start-3')} />
      </div>
    </div>
  );
}
