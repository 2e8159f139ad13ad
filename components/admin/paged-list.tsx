import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import type { Paged } from '@/lib/admin/paging';

interface PagedListProps<Item> {
  found: Paged<Item>;
  /** The rest of the address's query. */
  query?: Record<string, string>;
  empty: string;
  children: (item: Item) => ReactNode;
}

export function PagedList<Item extends { id: string | number; kind?: string }>(props: PagedListProps<Item>): ReactNode {
  const { found, query, empty, children } = props;
  const { items, page, hasMore } = found;
  const t = useTranslations('admin.paging');
  const pageHref = (number: number): string => `?${new URLSearchParams({ ...query, page: `${number}` })}`;
  return (
    <>
      {items.length === 0 ? (
        <EmptyState title={empty} />
      ) : (
        <ul className="divide-y rounded-md border bg-panel shadow-panel">
          {items.map((item) => (
            <li key={`${item.kind} ${item.id}`} className="flex flex-col gap-2 p-4 text-sm wrap-anywhere sm:px-6">
              {children(item)}
            </li>
          ))}
        </ul>
      )}
      {(page > 1 || hasMore) && (
        <nav aria-label={t('label')} className="flex items-center justify-center gap-4 text-sm text-muted">
          {page > 1 && <ButtonLink href={pageHref(page - 1)}>{t('previous')}</ButtonLink>}
          {t('page', { page })}
          {hasMore && <ButtonLink href={pageHref(page + 1)}>{t('next')}</ButtonLink>}
        </nav>
      )}
    </>
  );
}
