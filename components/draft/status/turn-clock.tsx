import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { ownTurn } from '@/lib/draft/board';
import { clockDigits, clockFace, reserveLeft } from '@/lib/draft/clock-face';
import type { DraftView } from '@/lib/draft/view';
import type { Side } from '@/lib/preset/preset';

const URGENT_SECONDS = 10;

/** The server's time when it made the page, and its time minus this device's. */
export const ServerTime = createContext({ renderedAt: 0, skew: 0 });

function useServerNow(ticking: boolean): number {
  const { renderedAt, skew } = use(ServerTime);
  const [now, setNow] = useState(renderedAt);
  useEffect(() => {
    if (!ticking) return;
    const tick = (): void => setNow(Date.now() + skew);
    tick();
    const timer = setInterval(tick, 200);
    return () => clearInterval(timer);
  }, [ticking, skew]);
  return now;
}

export function TurnClock({ view }: { view: DraftView }): ReactNode {
  const t = useTranslations('draft.status');
  const { running } = view.clock;
  const face = clockFace(view, useServerNow(running && view.clockRules.turnSeconds !== null));
  if (!face) return null;
  const { seconds, of, inReserve } = face;
  const urgent = inReserve || seconds <= Math.min(URGENT_SECONDS, of / 2);
  const warning = inReserve ? t('reserveWarning') : t('timeWarning');

  return (
    <>
      <div
        role="timer"
        aria-label={t(inReserve ? 'reserveLeft' : 'secondsLeft')}
        className={clsx(
          'relative flex size-14 shrink-0 flex-col items-center justify-center',
          running ? (urgent ? 'text-danger' : 'text-gold') : 'text-muted',
        )}
      >
        <svg aria-hidden viewBox="0 0 56 56" className="absolute inset-0 -rotate-90 fill-none stroke-3">
          <circle cx="28" cy="28" r="26" className="stroke-line" />
          <circle
            cx="28"
            cy="28"
            r="26"
            pathLength={of}
            strokeDasharray={of}
            strokeDashoffset={Math.max(0, of - seconds)}
            className="stroke-current transition-[stroke-dashoffset] duration-300"
          />
        </svg>
        <span className={clsx('font-bold tabular-nums', seconds < 100 ? 'text-xl/5' : 'text-sm')}>
          {clockDigits(seconds)}
        </span>
        {inReserve && <span className="text-[0.5625rem]/3 font-semibold">{t('reserve')}</span>}
      </div>
      <span aria-live="assertive" className="sr-only">
        {urgent && ownTurn(view) && warning}
      </span>
    </>
  );
}

export function ReserveClock({ view, side }: { view: DraftView; side: Side }): ReactNode {
  const t = useTranslations('draft.seat');
  const { turnSeconds, reserveSeconds } = view.clockRules;
  const hasReserve = turnSeconds !== null && reserveSeconds > 0;
  const now = useServerNow(hasReserve && view.clock.running);
  if (!hasReserve) return null;
  return (
    <span className="font-semibold tabular-nums lg:ml-auto">
      {t('reserve', { seconds: reserveLeft(view, side, now) })}
    </span>
  );
}
