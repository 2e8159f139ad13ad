import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Party } from '@/lib/preset/preset';

const MARKS: Record<Party, { outline: string; colour: string }> = {
  host: { outline: 'M2 1h12v7c0 3.5-2.8 5.9-6 7.3C4.8 13.9 2 11.5 2 8z', colour: 'fill-host' },
  guest: { outline: 'm8 0 7.5 8L8 16 .5 8z', colour: 'fill-guest' },
  none: {
    outline: 'M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm0 3a3.5 3.5 0 1 1 0 7 3.5 3.5 0 0 1 0-7z',
    colour: 'fill-neutral',
  },
};

interface SideMarkProps {
  side: Party;
  /** Names the side to screen readers. Leave it off where the text beside the mark does. */
  labelled?: boolean;
  className?: string;
}

/** A shield for the host, a lozenge for the guest, a ring for neither. As tall as the text, unless sized. */
export function SideMark({ side, labelled, className }: SideMarkProps): ReactNode {
  const t = useTranslations('common.side');
  const { outline, colour } = MARKS[side];
  return (
    <svg
      viewBox="0 0 16 16"
      width="1em"
      height="1em"
      className={clsx('inline-block shrink-0 align-[-0.125em]', colour, className)}
      {...(labelled ? { role: 'img', 'aria-label': t(side) } : { 'aria-hidden': true })}
    >
      <path d={outline} />
    </svg>
  );
}
