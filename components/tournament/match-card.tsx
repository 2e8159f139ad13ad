import { clsx } from 'clsx';
import { Radio } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { SLOTS, type Slot } from '@/lib/tournament/slot';
import { NO_SPOILERS } from '@/lib/tournament/spoilers';
import { LIVE_STATUSES, type EntrantView, type MatchSummary, type TournamentView } from '@/lib/tournament/views';
import { LocalTime } from './local-time';
import { StatusBadge } from './status-badge';
import { useOriginName } from './use-origin-name';

/** How a viewer looks at a tournament. */
export interface Lens {
  /** Results are left out. */
  hidden: boolean;
  /** The entrant whose way through it is marked. */
  followed: string | null;
}

/** What every card of one page shares. */
export interface CardContext extends Lens {
  entrants: Map<string | null, EntrantView>;
  featuredId: string | undefined;
}

export function cardContext(view: TournamentView, lens: Lens = { hidden: false, followed: null }): CardContext {
  return {
    ...lens,
    entrants: new Map(view.entrants.map((entrant) => [entrant.id, entrant])),
    featuredId: view.featured?.matchId,
  };
}

/** The query that keeps a lens on the next page, to be followed by more of it. */
export function lensQuery({ hidden, followed }: Lens): string {
  return `?${hidden ? `${NO_SPOILERS}&` : ''}${followed ? `entrant=${encodeURIComponent(followed)}&` : ''}`;
}

export function MatchCard({ match, context }: { match: MatchSummary; context: CardContext }): ReactNode {
  const t = useTranslations('match');
  const { status } = match;
  const isIdle = status === 'bye' || status === 'unneeded';
  const lines = (
    <>
      {SLOTS.map((slot) => (
        <SideLine key={slot} match={match} slot={slot} context={context} />
      ))}
      <span className="flex h-6 items-center gap-2 bg-raised/50 px-2.5 text-xs text-muted">
        {status === 'pending' ? match.round === 'reset' && t('ifNeeded') : <StatusBadge status={status} />}
        {context.featuredId === match.id && (
          <Radio role="img" aria-label={t('featured')} className="size-3.5 shrink-0 text-gold" />
        )}
        <span className="ml-auto truncate">
          {match.startsAt !== null && (status === 'ready' || status === 'pending') && (
            <LocalTime time={match.startsAt} style="short" />
          )}
        </span>
      </span>
    </>
  );
  const frame = 'block w-full min-w-0 overflow-hidden rounded-sm border text-sm';
  if (isIdle) return <div className={clsx(frame, 'border-dashed text-muted')}>{lines}</div>;
  const edge =
    status === 'disputed'
      ? 'border-danger'
      : LIVE_STATUSES.includes(status)
        ? 'border-success'
        : 'border-line-strong/50';
  return (
    <Link
      href={`/match/${match.id}${context.hidden ? `?${NO_SPOILERS}` : ''}`}
      prefetch={false}
      className={clsx(frame, edge, 'bg-panel shadow-panel hover:border-gold')}
    >
      {lines}
    </Link>
  );
}

function SideLine({ match, slot, context }: { match: MatchSummary; slot: Slot; context: CardContext }): ReactNode {
  const t = useTranslations('match');
  const originName = useOriginName();
  const entrant = context.entrants.get(match.sides[slot]);
  const won = match.winner === slot;
  const isOut = match.status === 'finished' && !won;
  const hasScore = match.status === 'finished' || LIVE_STATUSES.includes(match.status);
  const score = match.forfeit ? t(won ? 'walkover' : 'forfeitMark') : match.score[slot];
  return (
    <span
      className={clsx('flex h-8 items-center border-b', entrant && entrant.id === context.followed && 'bg-gold/12')}
    >
      <span className="w-8 shrink-0 text-center text-xs text-muted tabular-nums">{entrant?.seed}</span>{' '}
      <span
        title={entrant?.name}
        className={clsx(
          'flex-1 truncate pr-2',
          won && 'font-bold',
          (isOut || !entrant) && 'text-muted',
          !entrant && 'text-xs italic',
        )}
      >
        {entrant?.name ?? originName(match, slot)}
      </span>{' '}
      {hasScore && (
        <span
          className={clsx(
            'grid h-full w-8 shrink-0 place-items-center font-bold tabular-nums',
            won ? 'bg-gilt text-on-gilt' : 'bg-raised',
          )}
        >
          {score}
        </span>
      )}{' '}
    </span>
  );
}
