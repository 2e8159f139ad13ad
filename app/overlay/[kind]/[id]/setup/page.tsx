import type { Metadata } from 'next';
import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Builder } from '@/components/overlay/builder';
import { ButtonLink } from '@/components/ui/button';
import { Page, PageHeader } from '@/components/ui/page';
import { languageOf, parseLanguage } from '@/lib/i18n/languages';
import { readDelay, readLook } from '@/lib/overlay/look';
import { loadOverlay, type OverlayPageProps } from '../load-overlay';
import { loadWordsAction, setMarkAction } from './actions';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('overlay.builder'))('title'), robots: { index: false } };
}

export default async function BuilderPage({ params, searchParams }: OverlayPageProps): Promise<ReactNode> {
  const t = await getTranslations('overlay.builder');
  const query = await searchParams;
  const delay = readDelay(query) ?? 0;
  const { subject, first } = await loadOverlay(await params, delay);
  const own = languageOf(await getLocale());
  const language = parseLanguage(query.lang) ?? (own === 'en' ? undefined : own);
  const { kind, id } = subject;
  return (
    <Page width="wide">
      <PageHeader
        eyebrow={first.frame.title}
        title={t('title')}
        description={t('description', { kind })}
        actions={<ButtonLink href={`/${kind}/${id}`}>{t('back', { kind })}</ButtonLink>}
      />
      <Builder
        {...{ subject, first, delay, language }}
        loadWords={loadWordsAction}
        look={readLook(query)}
        setMark={setMarkAction}
      />
    </Page>
  );
}
