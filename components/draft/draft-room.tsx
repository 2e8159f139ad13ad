'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import { readDisplay, readRole } from '@/lib/draft/room-address';
import type { DraftView } from '@/lib/draft/view';
import { SIDES } from '@/lib/preset/preset';
import { changeAddress } from './address';
import { CaptainPanel } from './board/captain-panel';
import { linkTurns } from './board/link-turns';
import { NeutralPanel } from './board/neutral-panel';
import { readKey } from './browser-keys';
import { DraftClient } from './draft-client';
import { RoomHeader } from './header/room-header';
import { Toolbar } from './header/toolbar';
import { later } from './later';
import { Doorway } from './seat/doorway';
import { Stage } from './stage';
import { Announcer } from './status/announcer';
import { StatusBar } from './status/status-bar';
import { ServerTime } from './status/turn-clock';
import { useTurnCue } from './status/use-turn-cue';

const ReplayControls = later(async () => (await import('./audience/replay-controls')).ReplayControls);

interface DraftRoomProps {
  /** The audience's view. A captain's own comes over the socket, for their token. */
  initialView: DraftView;
  renderedAt: number;
  /** For a visitor who is signed in. `remember` lists the draft among theirs. */
  account?: { name: string; remember: (draftId: string, seatToken: string) => Promise<void> };
  help: ReactNode;
}

export function DraftRoom({ initialView, renderedAt, account, help }: DraftRoomProps): ReactNode {
  const t = useTranslations('draft');
  const query = useSearchParams();
  const [role, display] = [readRole(query), readDisplay(query)];
  const [client] = useState(() => new DraftClient(initialView, role));
  const room = useSyncExternalStore(client.subscribe, client.snapshot, client.snapshot);
  const { view, connection, problem, referee } = room;
  const [replayed, setReplayed] = useState<DraftView>();
  const shown = replayed ?? view;
  useTurnCue(view);

  const { id, viewer } = view;
  const remember = account?.remember;
  useEffect(() => {
    const token = viewer !== 'spectator' && readKey('seat', id, viewer);
    // The draft is still listed in this browser if this fails.
    if (token) remember?.(id, token).catch(() => undefined);
  }, [id, viewer, remember]);

  useEffect(() => {
    // The new address leads back here after a reload, and shows no secret to a stream's viewers.
    if (viewer !== 'spectator') changeAddress({ as: viewer, device: null }, 'drop');
    else if (referee && role === 'referee') changeAddress({}, 'drop');
  }, [viewer, referee, role]);

  const live = connection === 'live';
  const ended = view.endedAt !== null;
  const columns = !display.simplified;
  // On a phone, a captain needs the options before the board, and the audience the other way round.
  const boardLast = columns && (ended || (viewer !== 'spectator' && view.phase !== 'waiting'));

  return (
    <ServerTime value={{ renderedAt, skew: room.clockSkew }}>
      <div
        id="container"
        data-simplified={display.simplified || undefined}
        data-enlarged={display.enlarged || undefined}
        onPointerOver={linkTurns}
        onPointerLeave={linkTurns}
        className={clsx(
          'group/room mx-auto flex max-w-480 flex-col gap-2 p-3 lg:px-6 lg:py-2',
          columns && 'lg:h-[calc(100dvh-var(--spacing-header)-var(--spacing-footer))] lg:min-h-150',
        )}
      >
        <RoomHeader view={shown} simplified={display.simplified}>
          <Toolbar view={view} client={client} display={display} help={help} />
        </RoomHeader>
        <div
          className={clsx(
            'grid min-h-0 flex-1 grid-cols-2 gap-2',
            columns && 'lg:grid-cols-[var(--side)_minmax(0,1fr)_var(--side)] lg:grid-rows-1 lg:gap-3',
            display.enlarged ? '[--side:30%]' : '[--side:max(15rem,22%)]',
          )}
        >
          <div
            className={clsx(
              'contents *:col-span-2',
              columns && 'lg:col-start-2 lg:flex lg:min-h-0 lg:flex-col lg:gap-2 lg:overflow-y-auto',
            )}
          >
            <StatusBar
              view={shown}
              replaying={Boolean(replayed)}
              onReady={live ? () => void client.ready() : undefined}
            />
            {connection === 'reconnecting' && !ended && <Notice tone="warning">{t('connection.reconnecting')}</Notice>}
            {problem && (
              <Notice tone="error">
                {problem === 'no-reply' ? t('connection.noReply') : t(`refusals.${problem}`)}
              </Notice>
            )}
            {!ended && connection !== 'connecting' && (
              <Doorway room={room} client={client} role={role} accountName={account?.name} quiet={display.simplified} />
            )}
            {ended && view.events.length > 0 && <ReplayControls view={view} onShow={setReplayed} />}
            <Stage view={shown} room={room} client={client} display={display} />
            <NeutralPanel view={shown} />
          </div>
          {(display.flipped ? SIDES.toReversed() : SIDES).map((side, place) => (
            <CaptainPanel
              key={side}
              view={shown}
              side={side}
              facing={display.smooch && place === 0 ? 'right' : 'left'}
              className={clsx(
                boardLast ? 'order-3' : 'order-1',
                columns && ['lg:order-none lg:row-start-1', place === 0 ? 'lg:col-start-1' : 'lg:col-start-3'],
              )}
            />
          ))}
        </div>
        <Announcer view={shown} />
      </div>
    </ServerTime>
  );
}
