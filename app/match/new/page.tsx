import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { NewMatchForm } from '@/components/match/new-match-form';
import { Page, PageHeader } from '@/components/ui/page';
import { currentUser } from '@/lib/server/accounts/current-user';
import { services } from '@/lib/server/services';
import { usualPresets } from '@/lib/server/tournaments/preset-options';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('match.create'))('title') };
}

export default async function NewMatchPage(): Promise<ReactNode> {
  const t = await getTranslations('match.create');
  return (
    <Page>
      <PageHeader title={t('title')} description={t('description')} />
      <NewMatchForm presets={await usualPresets(services().db, (await currentUser())?.id ?? null)} />
    </Page>
  );
}
