import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { TournamentLog } from '@/components/tournament/tournament-log';
import { ButtonLink } from '@/components/ui/button';
import { services } from '@/lib/server/services';
import { listHappenings } from '@/lib/server/tournaments/list-happenings';
import { HEADLINES } from '@/lib/tournament/happening';
import { countIn, loadTournament, type IdPageProps } from '../../load-tournament';

const PAGE_SIZE = 50;

export default async function LogPage({ params, searchParams }: IdPageProps): Promise<ReactNode> {
  const { view } = await loadTournament((await params).id);
  const before = countIn(await searchParams, 'before');
  const log = await listHappenings(services().db, view.id, {
    before,
    types: HEADLINES,
    order: 'desc',
    take: PAGE_SIZE + 1,
  });
  const t = await getTranslations('tournament.log');
  return (
    <TournamentLog view={view} log={log.slice(0, PAGE_SIZE)}>
      {log.length > PAGE_SIZE && <ButtonLink href={`?before=${log[PAGE_SIZE - 1]?.seq}`}>{t('older')}</ButtonLink>}
    </TournamentLog>
  );
}
