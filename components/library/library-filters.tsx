import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { CHIP } from '@/components/ui/chip';
import { libraryHref, sortOf, type LibraryQuery, type Shelf } from '@/lib/library/library-query';
import { PRESET_KINDS } from '@/lib/library/preset-kind';
import { PRESET_SORTS } from '@/lib/library/search';

const SERIES_LENGTHS = [1, 3, 5, 7];

export function ShelfTabs({ query, shelves }: { query: LibraryQuery; shelves: readonly Shelf[] }): ReactNode {
  const t = useTranslations('library.list');
  return (
    <nav aria-label={t('shelves')} className="flex flex-wrap gap-x-4 border-b sm:gap-x-7">
      {shelves.map((shelf) => (
        <Link
          key={shelf}
          href={libraryHref({ ...query, shelf, page: 1 })}
          prefetch={false}
          scroll={false}
          aria-current={shelf === query.shelf ? 'page' : undefined}
          className={clsx(
            '-mb-px border-b-2 py-2.5 font-display text-sm font-bold sm:text-base',
            shelf === query.shelf ? 'border-gold text-gold' : 'border-transparent text-muted hover:text-ink',
          )}
        >
          {t(`shelf.${shelf}`)}
        </Link>
      ))}
    </nav>
  );
}

/** Each filter is a link, so it takes effect at once and can be shared. A second press takes it off. */
export function LibraryFilters({ query }: { query: LibraryQuery }): ReactNode {
  const t = useTranslations('library.list');
  const href = (change: Partial<LibraryQuery>): string => libraryHref({ ...query, ...change, page: 1 });
  const tags = new Map(SERIES_LENGTHS.map((games) => [`bo${games}`, t('bestOf', { games })]));
  if (query.tag && !tags.has(query.tag)) tags.set(query.tag, `#${query.tag}`);
  return (
    <div className="flex flex-wrap items-center gap-x-6 gap-y-2">
      <Pills label={t('kinds')}>
        {PRESET_KINDS.map((kind) => (
          <Pill
            key={kind}
            removable
            on={kind === query.kind}
            href={href({ kind: kind === query.kind ? undefined : kind })}
          >
            {t(`kind.${kind}`)}
          </Pill>
        ))}
      </Pills>
      <Pills label={t('tags')}>
        {[...tags].map(([tag, label]) => (
          <Pill key={tag} removable on={tag === query.tag} href={href({ tag: tag === query.tag ? '' : tag })}>
            {label}
          </Pill>
        ))}
      </Pills>
      <Pills label={t('sorts')} className="lg:ml-auto">
        {PRESET_SORTS.map((sort) => (
          <Pill key={sort} on={sort === sortOf(query)} href={href({ sort })}>
            {t(`sort.${sort}`)}
          </Pill>
        ))}
      </Pills>
    </div>
  );
}

function Pills({ label, className, children }: { label: string; className?: string; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={label} className={clsx('flex min-w-0 flex-wrap gap-1.5', className)}>
      {children}
    </div>
  );
}

interface PillProps {
  href: string;
  on: boolean;
  removable?: boolean;
  children: ReactNode;
}

function Pill({ href, on, removable, children }: PillProps): ReactNode {
  return (
    <Link href={href} prefetch={false} scroll={false} aria-current={on || undefined} className={CHIP}>
      <span className="truncate">{children}</span>
      {on && removable && <X aria-hidden className="-mr-1 size-3.5 shrink-0" />}
    </Link>
  );
}
