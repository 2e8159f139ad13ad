import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { DraftList } from '@/components/draft/draft-list';
import { FindDraftForm } from '@/components/draft/find-draft-form';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Page, PageHeader } from '@/components/ui/page';
import { parseDraftLink } from '@/lib/draft/link';
import { currentUser } from '@/lib/server/accounts/current-user';
import { listDrafts } from '@/lib/server/drafts/list-drafts';
import { services } from '@/lib/server/services';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('draft.list'))('title') };
}

export default async function DraftsPage({
  searchParams,
}: {
  searchParams: Promise<{ code?: string | string[] }>;
}): Promise<ReactNode> {
  const code = parseDraftLink(String((await searchParams).code ?? '')).id;
  const { db, drafts } = services();
  if (code && (await drafts.watch(code))) redirect(`/draft/${code}`);

  const t = await getTranslations('draft.list');
  const { now, live, mine, recent } = await listDrafts(db, drafts, (await currentUser())?.id);
  const start = (
    <ButtonLink href="/presets" variant="primary">
      {t('start')}
    </ButtonLink>
  );
  return (
    <Page>
      <PageHeader title={t('title')} description={t('description')} actions={start} />
      <FindDraftForm unknown={code} />
      <DraftList title={t('live')} drafts={live} now={now} />
      <DraftList title={t('mine')} drafts={mine} now={now} />
      <DraftList title={t('recent')} drafts={recent} now={now} />
      {live.length + mine.length + recent.length === 0 && <EmptyState title={t('emptyTitle')}>{t('empty')}</EmptyState>}
    </Page>
  );
}
