import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { BoardPicture } from '@/components/tetris/board-picture';
import { DownloadForm } from '@/components/tetris/download-form';
import { InstallSteps } from '@/components/tetris/install/install-steps';
import { Page, PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { DEFAULT_SETTINGS } from '@/lib/tetris/settings';
import { downloadTetris } from './actions';

const ORIGINAL_URL = 'https://github.com/twestura/aoe2tetris';

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('tetris');
  return { title: t('title'), description: t('description') };
}

export default async function TetrisPage(): Promise<ReactNode> {
  const t = await getTranslations('tetris');
  return (
    <Page>
      <PageHeader eyebrow={t('eyebrow')} title={t('title')} description={t('description')} />
      <div className="grid gap-8 md:grid-cols-2 lg:grid-cols-[3fr_2fr]">
        <BoardPicture />
        <Panel title={t('form.title')} className="flex flex-col">
          <DownloadForm download={downloadTetris} />
          <div className="mt-auto pt-6">
            <p className="border-t pt-4 text-sm text-muted">{t('untested')}</p>
          </div>
        </Panel>
      </div>
      <InstallSteps settings={DEFAULT_SETTINGS} />
      <p className="text-sm text-muted">
        {t('credit')}{' '}
        <a href={ORIGINAL_URL} className="link">
          {t('creditLink')}
        </a>
      </p>
    </Page>
  );
}
