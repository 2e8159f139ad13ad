import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { ReportLink } from '@/app/report/report-link';
import { AccountBanner } from '@/components/account/account-banner';
import { PresetCards } from '@/components/library/preset-cards';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Page } from '@/components/ui/page';
import { profileHref } from '@/lib/account/profile-href';
import { currentUser } from '@/lib/server/accounts/current-user';
import { getProfile } from '@/lib/server/accounts/get-profile';
import { searchPresets } from '@/lib/server/presets/search-presets';
import { services } from '@/lib/server/services';

interface ProfileProps {
  params: Promise<{ name: string }>;
  searchParams: Promise<{ page?: unknown }>;
}

const loadProfile = cache(async (name: string) => (await getProfile(services().db, name)) ?? notFound());

export async function generateMetadata({ params }: ProfileProps): Promise<Metadata> {
  const { name } = await loadProfile((await params).name);
  return { title: name, description: (await getTranslations('account.profile'))('description', { name }) };
}

export default async function ProfilePage({ params, searchParams }: ProfileProps): Promise<ReactNode> {
  // Next decodes the segment for `generateMetadata`, but not for the page.
  const profile = await loadProfile(decodeURIComponent((await params).name));
  const t = await getTranslations('account.profile');
  const own = (await currentUser())?.id === profile.id;
  // Without a viewer, so that the owner sees what everyone else does.
  const { presets, page, hasMore } = await searchPresets(services().db, {
    ownerId: profile.id,
    page: Number((await searchParams).page),
  });
  const pageHref = (number: number): string => `${profileHref(profile)}?page=${number}`;
  return (
    <Page>
      <AccountBanner user={profile} eyebrow={t('eyebrow')}>
        {own && <ButtonLink href="/account">{t('edit')}</ButtonLink>}
      </AccountBanner>
      <section className="flex flex-col gap-4">
        <h2 className="font-display text-xl font-bold">{t('presets')}</h2>
        {presets.length > 0 ? (
          <PresetCards presets={presets} showDates />
        ) : (
          <EmptyState
            title={t('emptyTitle')}
            action={own && <ButtonLink href="/preset/create">{t('create')}</ButtonLink>}
          >
            {t(own ? 'emptyOwn' : 'empty')}
          </EmptyState>
        )}
        <div className="flex justify-center gap-2 empty:hidden">
          {page > 1 && <ButtonLink href={pageHref(page - 1)}>{t('previous')}</ButtonLink>}
          {hasMore && <ButtonLink href={pageHref(page + 1)}>{t('next')}</ButtonLink>}
        </div>
      </section>
      {!own && <ReportLink kind="user" id={profile.id} />}
    </Page>
  );
}
