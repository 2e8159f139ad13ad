'use client';

import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { io, type Socket } from 'socket.io-client';
import { useHydrated } from '@/components/preset/use-hydrated';
import { EmptyState } from '@/components/ui/empty-state';
import { CheckboxField } from '@/components/ui/fields';
import { LOBBY_NAMESPACE, type LobbyEvents } from '@/lib/draft/protocol';
import { withDraft, withoutDraft, type LobbyLists } from '@/lib/draft/summary';
import { DraftList } from './draft-list';

const LIVE_SHOWN = 60;
const RECENT_SHOWN = 18;

type Shown = LobbyLists & { now: number };

/** `children` go between the live drafts and the finished ones. */
export function LiveLobby({ initial, children }: { initial: Shown; children: ReactNode }): ReactNode {
  const t = useTranslations('lobby');
  const hydrated = useHydrated();
  const [latest, setLatest] = useState(initial);
  const [following, setFollowing] = useState(true);
  // Cards hold still under the pointer, so that a click lands on the one that was aimed at.
  const [held, setHeld] = useState<Shown | null>(null);

  useEffect(() => {
    if (!following) return;
    const socket: Socket<LobbyEvents> = io(LOBBY_NAMESPACE, {
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      forceNew: true,
    });
    socket.on('lobby', (lists, now) => setLatest({ ...lists, now }));
    socket.on('draft', (draft, now) => setLatest((lists) => ({ ...withDraft(lists, draft), now })));
    socket.on('gone', (id) => setLatest((lists) => ({ ...lists, ...withoutDraft(lists, id) })));
    return () => void socket.disconnect();
  }, [following]);

  const { live, recent, now } = held ?? latest;
  return (
    <div
      className="relative flex flex-col gap-8"
      onPointerOver={({ target, pointerType }) =>
        setHeld(pointerType === 'mouse' && (target as Element).closest('ul') ? (held ?? latest) : null)
      }
      onPointerLeave={() => setHeld(null)}
    >
      <CheckboxField
        label={t('follow')}
        disabled={!hydrated}
        checked={following}
        onChange={({ target }) => setFollowing(target.checked)}
        className="absolute top-0.5 right-0"
      />
      <DraftList
        title={t('live', { count: live.length })}
        drafts={live.slice(0, LIVE_SHOWN)}
        now={now}
        empty={<EmptyState title={t('emptyTitle')}>{t('empty')}</EmptyState>}
      />
      {children}
      <DraftList title={t('recent')} drafts={recent.slice(0, RECENT_SHOWN)} now={now} />
    </div>
  );
}
