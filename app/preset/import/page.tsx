import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { ImportForm } from '@/components/preset/import-form';
import { Page, PageHeader } from '@/components/ui/page';
import { requireUser } from '@/lib/server/accounts/current-user';
import { savePreset } from '../actions';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('presets.import'))('title') };
}

export default async function ImportPresetPage(): Promise<ReactNode> {
  await requireUser('/preset/import');
  const t = await getTranslations('presets.import');
  return (
    <Page>
      <PageHeader title={t('title')} description={t('description')} />
      <ImportForm action={savePreset} />
    </Page>
  );
}
