import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { summariseDraftsAction } from '@/app/draft/actions';
import { FindDraftForm } from '@/components/lobby/find-draft-form';
import { LiveLobby } from '@/components/lobby/live-lobby';
import { MyDrafts } from '@/components/lobby/my-drafts';
import { ButtonLink } from '@/components/ui/button';
import { Page, PageHeader } from '@/components/ui/page';
import { parseDraftLink } from '@/lib/draft/link';
import { summarise } from '@/lib/draft/summary';
import { currentUser } from '@/lib/server/accounts/current-user';
import { listDraftsOf } from '@/lib/server/drafts/list-drafts';
import { services } from '@/lib/server/services';

const MINE_SHOWN = 6;

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('lobby'))('title') };
}

export default async function DraftsPage({
  searchParams,
}: {
  searchParams: Promise<{ code?: string | string[] }>;
}): Promise<ReactNode> {
  const code = parseDraftLink(String((await searchParams).code ?? '')).id;
  const { db, drafts, lobby } = services();
  if (code && (await drafts.watch(code))) redirect(`/draft/${code}`);

  const t = await getTranslations('lobby');
  const user = await currentUser();
  const mine = user ? await listDraftsOf(db, user.id, { take: MINE_SHOWN + 1 }) : [];
  const lists = await lobby.list();
  const start = (
    <ButtonLink href="/presets" variant="primary">
      {t('start')}
    </ButtonLink>
  );
  return (
    <Page>
      <PageHeader title={t('title')} description={t('description')} actions={start} />
      <FindDraftForm unknown={code} />
      <LiveLobby initial={lists}>
        <MyDrafts ofAccount={mine.map(summarise)} now={lists.now} summarise={summariseDraftsAction} most={MINE_SHOWN} />
      </LiveLobby>
    </Page>
  );
}
