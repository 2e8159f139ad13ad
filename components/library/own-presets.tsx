import { useTranslations } from 'next-intl';
import Form from 'next/form';
import type { ComponentProps, ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { TextField } from '@/components/ui/fields';
import { PresetCards } from './preset-cards';

interface OwnPresetsProps extends Pick<ComponentProps<typeof PresetCards>, 'presets'> {
  /** How many the user has, whatever the filter. */
  owned: number;
  filter: string;
  page: number;
  pages: number;
}

export function OwnPresets({ presets, owned, filter, page, pages }: OwnPresetsProps): ReactNode {
  const t = useTranslations('library.list');
  const pageHref = (number: number): string => `/presets?${new URLSearchParams({ q: filter, page: `${number}` })}`;
  return (
    <section aria-labelledby="own-presets">
      <div className="mb-4 flex flex-wrap items-center justify-between gap-3">
        <h2 id="own-presets" className="font-display text-xl font-bold">
          {t('mine')}
        </h2>
        {owned > 0 && (
          <Form action="/presets" prefetch={false} scroll={false} role="search" className="flex gap-2 max-sm:w-full">
            <TextField
              key={filter}
              type="search"
              name="q"
              label={t('filter')}
              hideLabel
              placeholder={t('filter')}
              defaultValue={filter}
              className="flex-1"
            />
            <Button type="submit">{t('filterAction')}</Button>
          </Form>
        )}
      </div>
      {owned === 0 ? (
        <EmptyState title={t('noneTitle')}>{t('none')}</EmptyState>
      ) : presets.length === 0 ? (
        <EmptyState
          title={t('noMatchTitle', { filter })}
          action={<ButtonLink href="/presets">{t('showAll')}</ButtonLink>}
        />
      ) : (
        <PresetCards presets={presets} showDates />
      )}
      {pages > 1 && (
        <nav aria-label={t('pages')} className="mt-4 flex items-center justify-center gap-4 text-sm text-muted">
          {page > 1 && <ButtonLink href={pageHref(page - 1)}>{t('previous')}</ButtonLink>}
          {t('page', { page, pages })}
          {page < pages && <ButtonLink href={pageHref(page + 1)}>{t('next')}</ButtonLink>}
        </nav>
      )}
    </section>
  );
}
