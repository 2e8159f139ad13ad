import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Credit } from '@/components/tetris/credit';
import { Workshop } from '@/components/tetris/workshop';
import { Page } from '@/components/ui/page';
import { currentUser } from '@/lib/server/accounts/current-user';
import { services } from '@/lib/server/services';
import { listSaves } from '@/lib/server/tetris/saves';
import { deleteSettings, downloadTetris, saveSettings } from './actions';

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('tetris');
  const description = t('description');
  return { title: t('title'), description, openGraph: { title: t('shareTitle'), description } };
}

export default async function TetrisPage(): Promise<ReactNode> {
  const t = await getTranslations('tetris');
  const user = await currentUser();
  const saves = user && (await listSaves(services().db, user.id));
  return (
    <Page width="wide" className="max-w-7xl! gap-6! pt-5!">
      <div className="flex flex-wrap items-baseline gap-x-5 gap-y-1">
        <div className="flex items-baseline gap-3">
          <Link href="/mods" className="eyebrow hover:underline">
            {t('section')}
          </Link>
          <h1 className="font-display text-3xl font-bold">{t('title')}</h1>
        </div>
        <p className="text-pretty text-muted max-sm:text-sm">{t('description')}</p>
      </div>
      <Workshop saves={saves} download={downloadTetris} save={saveSettings} remove={deleteSettings} />
      <Credit />
    </Page>
  );
}
