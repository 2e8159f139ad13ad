import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { HiddenNotice, ReportLink } from '@/app/report/report-link';
import { LinkOffer } from '@/components/tournament/link-offer';
import { LiveRefresh } from '@/components/tournament/live-refresh';
import { TournamentTabs } from '@/components/tournament/tournament-tabs';
import { Page, PageHeader } from '@/components/ui/page';
import { may } from '@/lib/tournament/roles';
import { loadTournament, type IdPageProps } from '../load-tournament';
import { StoppedNotice } from './discord/stopped-notice';

type Props = Pick<IdPageProps, 'params'>;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { view } = await loadTournament((await params).id);
  return { title: view.name, description: view.description.slice(0, 200) || undefined, robots: { index: view.listed } };
}

export default async function TournamentLayout({
  params,
  children,
}: Props & { children: ReactNode }): Promise<ReactNode> {
  const { view, access } = await loadTournament((await params).id);
  const t = await getTranslations('tournament');
  return (
    <Page width="wide" className="gap-6!">
      <HiddenNotice kind="tournament" id={view.id} />
      <PageHeader
        eyebrow={t('status', { status: view.signUpsOpen ? 'signUps' : view.status })}
        title={view.name}
        description={t('summary', {
          format: t(`formats.${view.format.kind}`),
          count: view.entrants.length,
          teamSize: view.teamSize,
        })}
      />
      <TournamentTabs
        id={view.id}
        isStaff={access.staff !== null}
        manages={may(access, 'manage')}
        isLeague={view.format.kind === 'league'}
      />
      <LiveRefresh tournamentId={view.id} matchCount={view.matches.length} />
      <LinkOffer tournamentId={view.id} isCaptain={access.entrantId !== null} />
      {may(access, 'manage') && <StoppedNotice id={view.id} />}
      {children}
      <ReportLink kind="tournament" id={view.id} />
    </Page>
  );
}
