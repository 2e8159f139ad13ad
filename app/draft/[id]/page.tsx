import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { DraftRoom } from '@/components/draft/draft-room';
import { SIDES } from '@/lib/preset/preset';
import { currentUser } from '@/lib/server/accounts/current-user';
import { services } from '@/lib/server/services';

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ as?: string | string[] }>;
}

const watch = cache(async (id: string) => ({
  view: (await services().drafts.watch(id)) ?? notFound(),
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
  const asked = SIDES.find((side) => side === as);
  const suggestedName = (await currentUser())?.name ?? '';
  return (
    <DraftRoom
      key={`${view.id} ${asked}`}
      initialView={view}
      renderedAt={now}
      asked={asked}
      suggestedName={suggestedName}
    />
  );
}
