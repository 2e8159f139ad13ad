import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import { Panel } from '@/components/ui/panel';
import type { Happening } from '@/lib/tournament/happening';
import { pairOf } from '@/lib/tournament/slot';
import type { TournamentView } from '@/lib/tournament/views';
import { LogList } from './log-list';
import { useRoundName } from './use-round-name';

export function TournamentLog({
  view,
  log,
  children,
}: {
  view: TournamentView;
  log: Happening[];
  children: ReactNode;
}): ReactNode {
  const t = useTranslations('tournament.log');
  const roundName = useRoundName();
  if (log.length === 0) return <EmptyState title={t('emptyTitle')}>{t('empty')}</EmptyState>;
  const nameOf = (id?: string): string => view.entrants.find((entrant) => entrant.id === id)?.name ?? t('unknown');
  const lines = log.map((line) => {
    const match = view.matches.find(({ id }) => id === line.matchId);
    const round = view.rounds.find(({ key }) => key === match?.round);
    const names = pairOf((slot) => nameOf(line.sides?.[slot]));
    const where = match && round && (
      <Link href={`/match/${match.id}`} prefetch={false} className="link">
        {line.sides ? t('where', { round: roundName(round, match.group), ...names }) : roundName(round, match.group)}
      </Link>
    );
    return { ...line, names, where };
  });
  return (
    <Panel title={t('title')} description={t('description')} className="max-w-4xl">
      <LogList lines={lines} nameOf={nameOf} />
      {children}
    </Panel>
  );
}
