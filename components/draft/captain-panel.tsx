import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SideMark } from '@/components/ui/side-mark';
import { openTurnOf } from '@/lib/draft/turn-order';
import type { DraftView, SeenSeat } from '@/lib/draft/view';
import type { Side } from '@/lib/preset/preset';
import { SlotGroups } from './slot-groups';
import { useCaptainNames } from './use-captain-names';

const LOOK = {
  host: { edge: 'border-t-host', banner: 'from-host/15', active: 'ring-host' },
  guest: { edge: 'border-t-guest', banner: 'from-guest/15', active: 'ring-guest' },
};

const DOT = { empty: 'border border-line-strong', away: 'bg-danger', here: 'bg-warning', ready: 'bg-success' };

interface CaptainPanelProps {
  view: DraftView;
  side: Side;
  className?: string;
}

export function CaptainPanel({ view, side, className }: CaptainPanelProps): ReactNode {
  const t = useTranslations();
  const name = useCaptainNames(view)[side];
  const seat = view.seats[side];
  const presence = presenceOf(seat);
  const look = LOOK[side];
  const choosing = view.phase === 'running' && openTurnOf(view, side);

  return (
    <section
      aria-label={t(`common.side.${side}`)}
      className={clsx(
        'flex min-h-0 min-w-0 flex-col rounded-md border border-t-3 bg-panel shadow-panel',
        look.edge,
        choosing && ['ring-2', look.active],
        className,
      )}
    >
      <div className={clsx('bg-linear-to-b to-transparent px-3 py-2.5', look.banner)}>
        <h2 className="flex items-center gap-2 font-display text-base font-bold lg:text-xl">
          <SideMark side={side} />
          <bdi title={name} className="truncate">
            {name}
          </bdi>
          {view.viewer === side && (
            <span className="rounded-xs bg-gold px-1.5 font-sans text-xs/5 text-on-fill">{t('draft.seat.you')}</span>
          )}
        </h2>
        <p className="mt-0.5 flex items-center gap-1.5 text-xs text-muted">
          {seat.name && <span className="mr-1">{t(`common.side.${side}`)}</span>}
          {view.phase !== 'finished' && (
            <>
              <span aria-hidden className={clsx('size-2 rounded-full', DOT[presence])} />
              <span>{t(`draft.seat.${presence}`)}</span>
            </>
          )}
        </p>
        {seat.claims > 1 && (
          <p className="mt-1 text-xs text-warning">{t('draft.seat.changedHands', { count: seat.claims - 1 })}</p>
        )}
      </div>
      <div tabIndex={0} className="flex flex-col gap-3 px-2 pt-1 pb-3 -outline-offset-2 lg:overflow-y-auto lg:px-3">
        <SlotGroups view={view} owner={side} />
      </div>
    </section>
  );
}

function presenceOf({ claims, present, ready }: SeenSeat): keyof typeof DOT {
  if (claims === 0) return 'empty';
  if (!present) return 'away';
  return ready ? 'ready' : 'here';
}
