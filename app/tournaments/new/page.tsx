import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { NewTournamentForm } from '@/components/tournament/new-tournament-form';
import { Page, PageHeader } from '@/components/ui/page';
import { requireUser } from '@/lib/server/accounts/current-user';
import { services } from '@/lib/server/services';
import { usualPresets } from '@/lib/server/tournaments/preset-options';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('tournament.create'))('title') };
}

export default async function NewTournamentPage(): Promise<ReactNode> {
  const user = await requireUser('/tournaments/new');
  const t = await getTranslations('tournament.create');
  return (
    <Page>
      <PageHeader title={t('title')} description={t('description')} />
      <NewTournamentForm presets={await usualPresets(services().db, user.id)} />
    </Page>
  );
}
