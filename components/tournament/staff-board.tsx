import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import { Panel } from '@/components/ui/panel';
import { BOARD_COLUMNS, boardColumnOf, GRACE_MINUTES, lateAt } from '@/lib/tournament/board';
import type { TournamentView } from '@/lib/tournament/views';
import { FeatureButton } from './feature-button';
import { cardContext, MatchCard } from './match-card';
import { RefreshAt } from './refresh-at';
import { useRoundName } from './use-round-name';

const MAX_SHOWN = 40;
const TONES = {
  disputed: 'text-danger',
  late: 'text-warning',
  unconfirmed: 'text-host',
  live: 'text-success',
  ready: 'text-ink',
};

export function StaffBoard({
  view,
  now,
  mayFeature,
}: {
  view: TournamentView;
  now: number;
  mayFeature: boolean;
}): ReactNode {
  const t = useTranslations('tournament.board');
  const roundName = useRoundName();
  const context = cardContext(view);
  const byTime = view.matches.toSorted((a, b) => (a.startsAt ?? Infinity) - (b.startsAt ?? Infinity) || 0);
  const columns = BOARD_COLUMNS.map((name) => ({
    name,
    matches: byTime.filter((match) => boardColumnOf(match, now) === name),
  }));
  const nextDue = byTime.find((match) => boardColumnOf(match, now) === 'ready')?.startsAt;
  return (
    <>
      {nextDue && <RefreshAt time={lateAt(nextDue)} now={now} />}
      <dl className="grid grid-cols-3 gap-2 sm:grid-cols-5 sm:gap-4">
        {columns.map(({ name, matches }) => (
          <div
            key={name}
            className="flex flex-col-reverse justify-end rounded-md border bg-panel px-2 py-3 text-center shadow-panel"
          >
            <dt className="text-xs font-semibold text-muted">{t(`columns.${name}`)}</dt>
            <dd className={clsx('text-3xl font-bold tabular-nums', matches.length > 0 ? TONES[name] : 'text-muted')}>
              {matches.length}
            </dd>
          </div>
        ))}
      </dl>
      {columns.every(({ matches }) => matches.length === 0) && (
        <EmptyState title={t('emptyTitle')}>{t('empty', { status: view.status })}</EmptyState>
      )}
      {columns.map(
        ({ name, matches }) =>
          matches.length > 0 && (
            <Panel key={name} title={t(`columns.${name}`)} description={t(`hints.${name}`, { minutes: GRACE_MINUTES })}>
              <ul className="grid grid-cols-[repeat(auto-fill,minmax(15rem,1fr))] gap-4">
                {matches.slice(0, MAX_SHOWN).map((match) => {
                  const round = view.rounds.find(({ key }) => key === match.round);
                  return (
                    <li key={match.id} className="grid content-start justify-items-start gap-1.5">
                      <p className="eyebrow">{round && roundName(round, match.group)}</p>
                      <MatchCard match={match} context={context} />
                      {mayFeature && <FeatureButton matchId={match.id} featured={match.id === context.featuredId} />}
                    </li>
                  );
                })}
              </ul>
              {matches.length > MAX_SHOWN && (
                <p className="mt-4 text-sm text-muted">{t('more', { count: matches.length - MAX_SHOWN })}</p>
              )}
            </Panel>
          ),
      )}
    </>
  );
}
