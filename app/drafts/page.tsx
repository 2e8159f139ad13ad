import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { DraftList } from '@/components/draft/draft-list';
import { Button, ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { TextField } from '@/components/ui/fields';
import { Page, PageHeader } from '@/components/ui/page';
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
  const typed = String((await searchParams).code ?? '').trim();
  const { db, drafts } = services();
  const code = /\/(?:draft|spectate)\/(\w+)/.exec(typed)?.[1] ?? typed;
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
      <form className="flex max-w-md items-start gap-2">
        <TextField
          name="code"
          label={t('code')}
          required
          defaultValue={typed}
          error={code && t('unknown', { code })}
          className="flex-1"
        />
        <Button type="submit" className="mt-6.5">
          {t('go')}
        </Button>
      </form>
      <DraftList title={t('live')} drafts={live} now={now} />
      <DraftList title={t('mine')} drafts={mine} now={now} />
      <DraftList title={t('recent')} drafts={recent} now={now} />
      {live.length + mine.length + recent.length === 0 && <EmptyState title={t('emptyTitle')}>{t('empty')}</EmptyState>}
    </Page>
  );
}
