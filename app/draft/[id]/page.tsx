import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { cache, type ReactNode } from 'react';
import { ReportLink } from '@/app/report/report-link';
import { DraftRoom } from '@/components/draft/draft-room';
import { RoomHelp } from '@/components/draft/header/room-help';
import { currentUser } from '@/lib/server/accounts/current-user';
import { notShown } from '@/lib/server/admin/not-shown';
import { services } from '@/lib/server/services';
import { rememberDraftAction } from '../actions';

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ as?: string | string[] }>;
}

const watch = cache(async (id: string) => ({
  view: (await services().drafts.watch(id)) ?? (await notShown({ kind: 'draft', id })),
  now: Date.now(),
}));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const t = await getTranslations();
  const { seats, preset, private: unlisted } = (await watch((await params).id)).view;
  return {
    title: t('draft.title', {
      host: seats.host.name || t('common.side.host'),
      guest: seats.guest.name || t('common.side.guest'),
    }),
    description: preset.name,
    robots: unlisted ? 'noindex' : undefined,
  };
}

export default async function DraftPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { view, now } = await watch((await params).id);
  const { as } = await searchParams;
  const user = await currentUser();
  return (
    <DraftRoom
      // Nothing of one draft or role, such as a replay's position, may carry over to the next.
      key={`${view.id} ${as}`}
      initialView={view}
      renderedAt={now}
      account={user ? { name: user.name, remember: rememberDraftAction } : undefined}
      help={
        <>
          <RoomHelp />
          <ReportLink kind="draft" id={view.id} />
        </>
      }
    />
  );
}
