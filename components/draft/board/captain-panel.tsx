import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SideMark } from '@/components/ui/side-mark';
import type { Facing } from '@/lib/art/icon-style';
import { openTurnOf } from '@/lib/draft/turn-order';
import type { DraftView, SeenSeat } from '@/lib/draft/view';
import type { Side } from '@/lib/preset/preset';
import { ReserveClock } from '../status/turn-clock';
import { useCaptainNames } from '../use-captain-names';
import { SlotGroups } from './slot-groups';

const LOOK = {
  host: { edge: 'border-t-host', banner: 'from-host/15', active: 'ring-host' },
  guest: { edge: 'border-t-guest', banner: 'from-guest/15', active: 'ring-guest' },
};

const DOT = {
  empty: 'border border-line-strong',
  reissued: 'border border-warning',
  away: 'bg-danger',
  here: 'bg-warning',
  ready: 'bg-success',
};

interface CaptainPanelProps {
  view: DraftView;
  side: Side;
  facing: Facing;
  className?: string;
}

export function CaptainPanel({ view, side, facing, className }: CaptainPanelProps): ReactNode {
  const t = useTranslations('draft.seat');
  const sideName = useTranslations('common.side')(side);
  const name = useCaptainNames(view)[side];
  const seat = view.seats[side];
  const presence = presenceOf(seat);
  const look = LOOK[side];
  const choosing = view.phase === 'running' && openTurnOf(view, side);

  return (
    <section id={`player-${side}`} aria-label={sideName} className={clsx('flex min-h-0 min-w-0', className)}>
      <div
        className={clsx(
          'player flex min-w-0 flex-1 flex-col rounded-md border border-t-3 bg-panel shadow-panel',
          look.edge,
          choosing && ['ring-2', look.active],
        )}
      >
        <div className={clsx('bg-linear-to-b to-transparent px-3 py-2', look.banner)}>
          <h2 className="flex items-center gap-2 font-display text-base font-bold lg:text-xl lg:in-data-enlarged:text-3xl">
            <SideMark side={side} />
            <bdi title={name} className="truncate">
              {name}
            </bdi>
            {view.viewer === side && (
              <span className="rounded-xs bg-gold px-1.5 font-sans text-xs/5 text-on-fill">{t('you')}</span>
            )}
          </h2>
          <p className="captains-line flex min-h-5 flex-wrap items-center gap-x-2.5 text-xs text-muted">
            {name !== sideName && <span>{sideName}</span>}
            {view.endedAt === null && (
              <>
                <span className="flex items-center gap-1.5">
                  <span aria-hidden className={clsx('size-2 rounded-full', DOT[presence])} />
                  {t(presence)}
                </span>
                <ReserveClock view={view} side={side} />
              </>
            )}
          </p>
          {seat.claims > 1 && <p className="text-xs text-warning">{t('changedHands', { count: seat.claims - 1 })}</p>}
        </div>
        <div
          tabIndex={0}
          className="player-panels relative flex flex-col gap-2 px-2 pb-2 -outline-offset-2 lg:overflow-y-auto lg:px-3"
        >
          <SlotGroups view={view} owner={side} facing={facing} />
        </div>
      </div>
    </section>
  );
}

function presenceOf({ claims, present, ready, invited }: SeenSeat): keyof typeof DOT {
  if (claims === 0) return 'empty';
  if (invited) return 'reissued';
  if (!present) return 'away';
  return ready ? 'ready' : 'here';
}
