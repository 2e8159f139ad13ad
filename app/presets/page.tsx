import { Plus, Upload } from 'lucide-react';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import Link from 'next/link';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { LibraryFilters, ShelfTabs } from '@/components/library/library-filters';
import { LibraryResults } from '@/components/library/library-results';
import { CodeForm, SearchForm } from '@/components/library/search-forms';
import { ButtonLink } from '@/components/ui/button';
import { Page, PageHeader } from '@/components/ui/page';
import { accountPageHref } from '@/lib/account/return-path';
import {
  firstParam,
  libraryHref,
  OPEN_SHELVES,
  readLibraryQuery,
  SHELVES,
  type SearchParams,
} from '@/lib/library/library-query';
import { presetCode } from '@/lib/preset/preset-code';
import { currentUser, requireUser } from '@/lib/server/accounts/current-user';
import { browseLibrary } from '@/lib/server/presets/browse-library';
import { getPreset } from '@/lib/server/presets/get-preset';
import { services } from '@/lib/server/services';

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('library.list');
  return { title: t('title'), description: t('description') };
}

export default async function PresetsPage({
  searchParams,
}: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactNode> {
  const params = await searchParams;
  const query = readLibraryQuery(params);
  const open = OPEN_SHELVES.some((shelf) => shelf === query.shelf);
  const user = open ? await currentUser() : await requireUser(libraryHref(query));
  const { db } = services();

  const code = firstParam(params, 'code');
  const wanted = presetCode(code);
  if (wanted && (await getPreset(db, wanted, { viewerId: user?.id }))) redirect(`/preset/${wanted}`);

  const t = await getTranslations('library.list');
  const signIn = (text: ReactNode): ReactNode => (
    <Link href={accountPageHref('/sign-in', '/presets')} className="link">
      {text}
    </Link>
  );

  return (
    <Page>
      <PageHeader
        title={t('title')}
        description={t('description')}
        actions={
          <>
            <ButtonLink href="/preset/import" prefetch={false}>
              <Upload aria-hidden />
              {t('import')}
            </ButtonLink>
            <ButtonLink href="/preset/create" prefetch={false} variant="primary">
              <Plus aria-hidden />
              {t('create')}
            </ButtonLink>
          </>
        }
      />
      <div className="flex flex-col gap-4">
        <div className="grid items-start gap-x-8 gap-y-3 md:grid-cols-[minmax(0,1fr)_20rem]">
          <SearchForm query={query} signedIn={user !== null} />
          <CodeForm unknown={code} />
        </div>
        <ShelfTabs query={query} shelves={user ? SHELVES : OPEN_SHELVES} />
        <LibraryFilters query={query} />
      </div>
      <LibraryResults query={query} {...await browseLibrary(db, query, user?.id)} />
      {!user && <p className="text-center text-sm text-muted">{t.rich('signedOut', { link: signIn })}</p>}
    </Page>
  );
}
