import { Download } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { KindPanel } from '@/components/statistics/kind-panel';
import { ChipLinks } from '@/components/tournament/chip-links';
import { buttonClass } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Notice } from '@/components/ui/notice';
import { services } from '@/lib/server/services';
import { getStatistics } from '@/lib/server/statistics/get-statistics';
import { statisticsPath } from '@/lib/statistics/statistics';
import type { IdPageProps } from '../../load-tournament';

export default async function StatisticsPage({ params, searchParams }: IdPageProps): Promise<ReactNode> {
  const [{ id }, query] = [await params, await searchParams];
  const round = typeof query.round === 'string' && query.round ? query.round : null;
  const statistics = (await getStatistics(services().tournaments, id, round)) ?? notFound();
  const t = await getTranslations('statistics');
  const tournament = await getTranslations('tournament');
  const path = statisticsPath(id);

  const kinds = (['civ', 'map'] as const).filter((kind) => statistics[kind].options.length > 0);
  const chips = statistics.rounds.map(({ key, name, number }) => ({
    href: `${path}?round=${key}`,
    label: tournament('round', { name, number }),
    current: key === round,
  }));
  return (
    <>
      <div className="flex flex-wrap items-start justify-between gap-3">
        <ChipLinks label={t('rounds')} chips={[{ href: path, label: t('allRounds'), current: !round }, ...chips]} />
        <a href={`${path}/export${round ? `?round=${round}` : ''}`} download className={buttonClass({ size: 'sm' })}>
          <Download aria-hidden />
          {t('export')}
        </a>
      </div>
      {!statistics.tournament.listed && <Notice>{t('unlisted')}</Notice>}
      {kinds.length === 0 && <EmptyState title={t('empty.title')}>{t('empty.text')}</EmptyState>}
      <div className="grid items-start gap-6 empty:hidden xl:auto-cols-fr xl:grid-flow-col">
        {kinds.map((kind) => (
          <KindPanel key={kind} kind={kind} {...statistics[kind]} />
        ))}
      </div>
    </>
  );
}
