import { Plus, Swords } from 'lucide-react';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { ChipLinks } from '@/components/tournament/chip-links';
import { NextMatches } from '@/components/tournament/next-matches';
import { TournamentCards } from '@/components/tournament/tournament-cards';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Page, PageHeader } from '@/components/ui/page';
import { nextMatchesOf } from '@/lib/server/matches/next-matches';
import { services } from '@/lib/server/services';
import { currentVisitor } from '@/lib/server/tournaments/current-visitor';
import { listOwnTournaments, listTournaments } from '@/lib/server/tournaments/list-tournaments';
import { countIn, type Query } from '../tournament/load-tournament';

const FILTERS = {
  all: {},
  running: { status: 'running' },
  setup: { status: 'setup' },
  finished: { status: 'finished' },
  matches: { standalone: true },
} as const;
const SHELVES = ['all', 'running', 'setup', 'finished', 'matches', 'mine'] as const;

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('tournament.index'))('title') };
}

export default async function TournamentsPage({ searchParams }: { searchParams: Promise<Query> }): Promise<ReactNode> {
  const query = await searchParams;
  const shelf = SHELVES.find((name) => name === query.show) ?? 'all';
  const page = countIn(query, 'page') || 1;
  const { db } = services();
  const visitor = await currentVisitor();
  const own = await listOwnTournaments(db, visitor, shelf === 'mine' ? page : 1);
  const { cards, hasMore } = shelf === 'mine' ? own : await listTournaments(db, { ...FILTERS[shelf], page });
  const t = await getTranslations('tournament.index');
  const actions = (
    <>
      <ButtonLink href="/match/new">
        <Swords aria-hidden />
        {t('newMatch')}
      </ButtonLink>
      <ButtonLink href="/tournaments/new" variant="primary">
        <Plus aria-hidden />
        {t('newTournament')}
      </ButtonLink>
    </>
  );
  const chips = SHELVES.filter((name) => name !== 'mine' || own.cards.length > 0).map((name) => ({
    href: `/tournaments?show=${name}`,
    label: t(`shelves.${name}`),
    current: name === shelf,
  }));
  return (
    <Page>
      <PageHeader title={t('title')} description={t('description')} actions={actions} />
      <NextMatches matches={await nextMatchesOf(db, visitor)} named />
      <ChipLinks label={t('shelvesLabel')} chips={chips} />
      {cards.length > 0 ? (
        <TournamentCards cards={cards} />
      ) : (
        <EmptyState title={t('emptyTitle')}>{t('empty')}</EmptyState>
      )}
      {(page > 1 || hasMore) && (
        <div className="flex justify-center gap-2">
          {page > 1 && <ButtonLink href={`?show=${shelf}&page=${page - 1}`}>{t('newer')}</ButtonLink>}
          {hasMore && <ButtonLink href={`?show=${shelf}&page=${page + 1}`}>{t('older')}</ButtonLink>}
        </div>
      )}
    </Page>
  );
}
