import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { type Mod, ModCard } from '@/components/mods/mod-card';
import { Credit } from '@/components/tetris/credit';
import { TetrisPicture } from '@/components/tetris/tetris-picture';
import { Page, PageHeader } from '@/components/ui/page';

const MODS: Mod[] = [{ id: 'tetris', picture: <TetrisPicture />, credit: <Credit /> }];

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('mods');
  return { title: t('title'), description: t('description') };
}

export default async function ModsPage(): Promise<ReactNode> {
  const t = await getTranslations('mods');
  return (
    <Page>
      <PageHeader title={t('title')} description={t('description')} />
      {MODS.map((mod) => (
        <ModCard key={mod.id} {...mod} />
      ))}
    </Page>
  );
}
