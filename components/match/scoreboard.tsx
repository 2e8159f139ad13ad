import { clsx } from 'clsx';
import { Crown, Radio } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { LocalTime } from '@/components/tournament/local-time';
import { StatusBadge } from '@/components/tournament/status-badge';
import { useRoundName } from '@/components/tournament/use-round-name';
import { SideMark } from '@/components/ui/side-mark';
import { sideOfSlot } from '@/lib/tournament/leavings';
import { otherSlot, type Slot } from '@/lib/tournament/slot';
import { NO_SPOILERS } from '@/lib/tournament/spoilers';
import type { MatchView } from '@/lib/tournament/views';
import { useSideNames } from './use-side-names';

const TINTS = {
  host: 'from-host/20 border-host',
  guest: 'from-guest/20 border-guest',
  none: 'from-neutral/10 border-line-strong',
};

/** `own` is the side that the viewer captains. */
export function Scoreboard({ view, own, hidden }: { view: MatchView; own: Slot | null; hidden: boolean }): ReactNode {
  const t = useTranslations();
  const roundName = useRoundName();
  const names = useSideNames(view);
  const { tournament, rules, score, outcome, status } = view;
  const hasScore = view.games.length > 0 || (!hidden && outcome !== null && !outcome.forfeit);
  return (
    <header className="overflow-hidden rounded-md border bg-panel shadow-panel">
      <h1 className="sr-only">{t('match.versus', names)}</h1>
      <p className="eyebrow flex flex-wrap justify-center gap-x-4 gap-y-1 px-4 py-3 text-center">
        {tournament.standalone ? (
          tournament.name || t('match.standalone')
        ) : (
          <>
            <Link
              href={`/tournament/${tournament.id}${hidden ? `?${NO_SPOILERS}` : ''}`}
              prefetch={false}
              className="min-w-0 underline decoration-gold/50 underline-offset-4 hover:decoration-gold"
            >
              {tournament.name}
            </Link>
            <span className="text-muted">{roundName(view.round, view.group)}</span>
          </>
        )}
      </p>
      <div className="grid grid-cols-[1fr_auto_1fr]">
        <Side view={view} slot="a" name={names.a} own={own} />
        <p
          aria-live="polite"
          className="grid place-items-center border-y bg-sunken px-3 text-3xl font-bold whitespace-nowrap tabular-nums sm:px-10 sm:text-6xl"
        >
          {hasScore ? (
            t('match.score', score)
          ) : (
            <span className="font-display text-xl text-gold sm:text-4xl">{t('match.vs')}</span>
          )}
        </p>
        <Side view={view} slot="b" name={names.b} own={own} />
      </div>
      <p className="flex flex-wrap justify-center gap-x-5 gap-y-1 px-4 py-3 text-sm text-muted">
        {(!hidden || outcome) && <StatusBadge status={status} />}
        {outcome?.forfeit && (
          <span className="font-semibold text-ink">
            {outcome.winner
              ? t('match.log.forfeit', { winner: names[outcome.winner], loser: names[otherSlot(outcome.winner)] })
              : t('match.log.doubleForfeit')}
          </span>
        )}
        <span>{t('tournament.bestOf', { bestOf: rules.bestOf, playAll: `${rules.playAll}` })}</span>
        {view.startsAt !== null && <LocalTime time={view.startsAt} />}
        {view.featured && (
          <span className="flex items-center gap-1.5 text-gold">
            <Radio aria-hidden className="size-4" />
            {t('match.featured')}
          </span>
        )}
      </p>
    </header>
  );
}

function Side({ view, slot, name, own }: { view: MatchView; slot: Slot; name: string; own: Slot | null }): ReactNode {
  const t = useTranslations();
  const entrant = view.sides[slot];
  const side = view.host ? sideOfSlot(slot, view.host) : 'none';
  const isLeft = slot === 'a';
  return (
    <div
      className={clsx(
        'flex min-w-0 flex-col justify-center gap-1.5 border-y to-transparent px-3 py-5 sm:px-8 sm:py-8',
        TINTS[side],
        isLeft ? 'items-end bg-linear-to-l text-right' : 'items-start bg-linear-to-r',
      )}
    >
      <p
        className={clsx(
          'max-w-full font-display font-bold',
          entrant ? 'text-lg/6 sm:text-4xl' : 'text-muted sm:text-xl',
        )}
      >
        {view.outcome?.winner === slot && (
          <Crown
            role="img"
            aria-label={t('match.winner')}
            className="mr-2 inline size-[0.8em] fill-gilt/50 align-baseline text-gold"
          />
        )}
        {name}
      </p>
      {entrant && entrant.members.length > 0 && <p className="max-w-full text-sm">{entrant.members.join(' · ')}</p>}
      <p className={clsx('flex flex-wrap gap-x-3 text-xs font-medium sm:text-sm', isLeft && 'justify-end')}>
        {side !== 'none' && (
          <span>
            <SideMark side={side} /> {t(`common.side.${side}`)}
          </span>
        )}
        {entrant && !view.tournament.standalone && <span>{t('match.seed', { seed: entrant.seed })}</span>}
        {own === slot && <span className="rounded-sm bg-gilt px-1.5 font-bold text-on-gilt">{t('match.you')}</span>}
      </p>
    </div>
  );
}
