import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { PresetCards } from '@/components/library/preset-cards';
import { ButtonLink } from '@/components/ui/button';
import { Page, PageHeader } from '@/components/ui/page';
import { listPresets } from '@/lib/server/presets/list-presets';
import { services } from '@/lib/server/services';

export const dynamic = 'force-dynamic';

const SUGGESTED = ['bo1_civs', 'bo3_maps', 'bo3_civs_snipes', 'bo5_civs'];

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('help.practice'))('title') };
}

export default async function PracticePage(): Promise<ReactNode> {
  const t = await getTranslations('help');
  return (
    <Page>
      <PageHeader
        title={t('practice.title')}
        description={t('practice.description')}
        actions={
          <>
            <ButtonLink href="/help">{t('title')}</ButtonLink>
            <ButtonLink href="/presets">{t('practice.all')}</ButtonLink>
          </>
        }
      />
      <section className="flex flex-col gap-4">
        <h2 className="font-display text-xl font-bold">{t('practice.suggested')}</h2>
        <PresetCards presets={await listPresets(services().db, SUGGESTED)} />
      </section>
    </Page>
  );
}
