'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useState } from 'react';
import { io } from 'socket.io-client';
import { Notice } from '@/components/ui/notice';
import { TOURNAMENT_NAMESPACE, type Subject } from '@/lib/tournament/protocol';

const PAUSE_MS = 400;
/** A large tournament changes more often and costs more to draw, so its pages wait longer between two readings. */
const PAUSE_MS_PER_MATCH = 10;

/** Reads the page again whenever its tournament or match changes, and says so if it cannot know. */
export function LiveRefresh({ tournamentId, matchId, matchCount = 0 }: Subject & { matchCount?: number }): ReactNode {
  const t = useTranslations('tournament');
  const router = useRouter();
  const [offline, setOffline] = useState(false);

  useEffect(() => {
    const auth: Subject = { tournamentId, matchId };
    const socket = io(TOURNAMENT_NAMESPACE, {
      auth,
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      forceNew: true,
    });
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isBehind = false;
    const catchUp = (): void => {
      if (!isBehind || timer || document.hidden) return;
      // At random, so that a crowd does not ask all at once.
      timer = setTimeout(
        () => {
          timer = undefined;
          isBehind = false;
          if (socket.connected) router.refresh();
        },
        Math.random() * (PAUSE_MS + matchCount * PAUSE_MS_PER_MATCH),
      );
    };
    const fallBehind = (): void => {
      isBehind = true;
      setOffline(false);
      catchUp();
    };
    // Anything may have changed while there was no connection.
    socket.on('connect', fallBehind).on('changed', fallBehind);
    socket.on('connect_error', () => setOffline(true));
    document.addEventListener('visibilitychange', catchUp);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', catchUp);
      socket.off().disconnect();
    };
  }, [tournamentId, matchId, matchCount, router]);

  return offline && <Notice tone="warning">{t('offline')}</Notice>;
}
