import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { timeLeft, type Clock } from '@/lib/draft/clock';
import { DEFAULT_CLOCK } from '@/lib/preset/clock';

const SHOWN_SECONDS = DEFAULT_CLOCK.turnSeconds ?? 0;

interface TurnClockProps {
  clock: Clock;
  skew: number;
  /** The server's time when it made the page. */
  renderedAt: number;
}

export function TurnClock({ clock, skew, renderedAt }: TurnClockProps): ReactNode {
  const t = useTranslations('draft.status');
  const [now, setNow] = useState(renderedAt);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now() + skew), 200);
    return () => clearInterval(timer);
  }, [skew]);

  const seconds = Math.max(0, Math.min(SHOWN_SECONDS, Math.ceil((timeLeft(clock, now) ?? 0) / 1000) - 1));
  const urgent = seconds <= 10 ? 'text-danger' : 'text-gold';
  return (
    <div
      role="timer"
      aria-label={t('secondsLeft')}
      className={clsx('relative grid size-14 shrink-0 place-items-center', clock.running ? urgent : 'text-muted')}
    >
      <svg aria-hidden viewBox="0 0 56 56" className="absolute inset-0 -rotate-90 fill-none stroke-3">
        <circle cx="28" cy="28" r="26" className="stroke-line" />
        <circle
          cx="28"
          cy="28"
          r="26"
          pathLength={SHOWN_SECONDS}
          strokeDasharray={SHOWN_SECONDS}
          strokeDashoffset={SHOWN_SECONDS - seconds}
          className="stroke-current transition-[stroke-dashoffset] duration-300"
        />
      </svg>
      <span className="text-xl font-bold tabular-nums">{seconds}</span>
    </div>
  );
}
