import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { libraryHref, type LibraryQuery } from '@/lib/library/library-query';
import type { ListedPreset, PresetPage } from '@/lib/library/search';
import { FeaturedPresets } from './featured-presets';
import { PresetCards } from './preset-cards';

interface LibraryResultsProps {
  query: LibraryQuery;
  found: PresetPage;
  /** The viewer's own matches, shown first. */
  own: PresetPage | null;
  featured: ListedPreset[];
}

export function LibraryResults({ query, found, own, featured }: LibraryResultsProps): ReactNode {
  const t = useTranslations('library.list');
  const { presets, page, hasMore } = found;
  const hasOwn = own !== null && own.presets.length > 0;
  return (
    <>
      {hasOwn && (
        <section aria-labelledby="own-presets">
          <div className="mb-4 flex items-baseline justify-between gap-4">
            <h2 id="own-presets" className="font-display text-xl font-bold">
              {t('heading.mine')}
            </h2>
            {own.hasMore && (
              <Link href={libraryHref({ ...query, shelf: 'mine' })} prefetch={false} className="link text-sm">
                {t('allMine')}
              </Link>
            )}
          </div>
          <PresetCards presets={own.presets} showDates />
        </section>
      )}
      <FeaturedPresets presets={featured} />
      <section aria-labelledby="found-presets">
        <h2
          id="found-presets"
          className={hasOwn || featured.length > 0 ? 'mb-4 font-display text-xl font-bold' : 'sr-only'}
        >
          {t(`heading.${query.shelf}`)}
        </h2>
        {presets.length > 0 ? (
          <PresetCards presets={presets} showDates={query.shelf === 'mine' || query.sort === 'new'} />
        ) : hasOwn ? (
          <p className="text-muted">{t('noPublicMatch')}</p>
        ) : (
          <NothingFound query={query} />
        )}
        {presets.length > 0 && (page > 1 || hasMore) && (
          <nav aria-label={t('pages')} className="mt-6 flex items-center justify-center gap-4 text-sm text-muted">
            {page > 1 && <ButtonLink href={libraryHref({ ...query, page: page - 1 })}>{t('previous')}</ButtonLink>}
            {t('page', { page })}
            {hasMore && <ButtonLink href={libraryHref({ ...query, page: page + 1 })}>{t('next')}</ButtonLink>}
          </nav>
        )}
      </section>
    </>
  );
}

function NothingFound({ query }: { query: LibraryQuery }): ReactNode {
  const t = useTranslations('library.list');
  const { shelf, q, tag, kind, page } = query;
  if (page > 1) {
    const first = <ButtonLink href={libraryHref({ ...query, page: 1 })}>{t('firstPage')}</ButtonLink>;
    return <EmptyState title={t('pastTheEnd')} action={first} />;
  }
  if (q || tag || kind) {
    return (
      <EmptyState
        title={q ? t('noMatchTitle', { filter: q }) : t('noFilterMatch')}
        action={<ButtonLink href={libraryHref({ shelf })}>{t('showAll')}</ButtonLink>}
      >
        {t('noMatch')}
      </EmptyState>
    );
  }
  return <EmptyState title={t('emptyTitle', { shelf })}>{t('empty', { shelf })}</EmptyState>;
}
