import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { clockDigits, clockFace } from '@/lib/draft/clock-face';
import type { DraftView } from '@/lib/draft/view';
import type { Received } from './use-frame';

const URGENT_SECONDS = 10;

interface OverlayClockProps extends Omit<Received, 'frame'> {
  view: DraftView;
  /** Stops the count, as there is no telling what the real clock does meanwhile. */
  frozen: boolean;
  /** Shown while nobody is on the clock. */
  children: ReactNode;
}

/** The only thing that changes between frames: once a second, with no animation, so that OBS has little to draw. */
export function OverlayClock({ view, at, receivedAt, frozen, children }: OverlayClockProps): ReactNode {
  const t = useTranslations('overlay');
  const [ticked, setTicked] = useState(0);
  const now = at + Math.max(0, ticked - receivedAt);
  const face = clockFace(view, now);
  const deadline = face && !frozen && receivedAt > 0 && view.clock.running ? view.clock.deadline : null;

  useEffect(() => {
    if (deadline === null) return;
    const left = deadline - (at + performance.now() - receivedAt);
    const timer = setTimeout(() => setTicked(performance.now()), (((left % 1000) + 1000) % 1000) + 10);
    return () => clearTimeout(timer);
  }, [deadline, at, receivedAt, ticked]);

  if (!face) return children;
  const tone = !view.clock.running ? 'stopped' : face.seconds <= URGENT_SECONDS ? 'urgent' : 'running';
  return (
    <span role="timer" aria-label={t('seconds')} className="tc-clock" data-tone={tone}>
      {clockDigits(face.seconds)}
      {face.inReserve && <small>{t('reserve')}</small>}
    </span>
  );
}
