import type { Metadata } from 'next';
import { getNow, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { summariseDraftsAction } from '@/app/draft/actions';
import { MyDrafts } from '@/components/lobby/my-drafts';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Page, PageHeader } from '@/components/ui/page';
import { summarise } from '@/lib/draft/summary';
import { currentUser } from '@/lib/server/accounts/current-user';
import { listDraftsOf } from '@/lib/server/drafts/list-drafts';
import { services } from '@/lib/server/services';

const PAGE_LENGTH = 30;

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('lobby'))('mine') };
}

export default async function MyDraftsPage({
  searchParams,
}: {
  searchParams: Promise<{ after?: string | string[] }>;
}): Promise<ReactNode> {
  const t = await getTranslations('lobby');
  const after = (await searchParams).after?.toString();
  const user = await currentUser();
  const found = user ? await listDraftsOf(services().db, user.id, { take: PAGE_LENGTH + 1, after }) : [];
  const drafts = found.slice(0, PAGE_LENGTH).map(summarise);
  return (
    <Page>
      <PageHeader title={t('title')} description={t(user ? 'mineOfAccount' : 'mineOfBrowser')} />
      <MyDrafts
        ofAccount={drafts}
        now={(await getNow()).getTime()}
        summarise={after ? undefined : summariseDraftsAction}
        empty={<EmptyState title={t('noneOfMine')} action={<ButtonLink href="/presets">{t('start')}</ButtonLink>} />}
      />
      {found.length > PAGE_LENGTH && (
        <ButtonLink href={`/drafts/mine?after=${drafts.at(-1)?.id}`} className="self-start">
          {t('older')}
        </ButtonLink>
      )}
    </Page>
  );
}
