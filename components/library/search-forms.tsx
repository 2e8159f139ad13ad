import { Search } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Form from 'next/form';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/fields';
import { libraryParams, type LibraryQuery } from '@/lib/library/library-query';

export function SearchForm({ query, signedIn }: { query: LibraryQuery; signedIn: boolean }): ReactNode {
  const t = useTranslations('library.list');
  return (
    <Form action="/presets" prefetch={false} scroll={false} role="search" className="flex gap-2">
      {[...libraryParams({ ...query, q: '', page: 1 })].map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <div className="relative min-w-0 flex-1">
        <Search aria-hidden className="pointer-events-none absolute top-3 left-3 size-4 text-muted" />
        <input
          key={query.q}
          type="search"
          name="q"
          aria-label={t(signedIn ? 'searchWithOwn' : 'search')}
          placeholder={t('searchPlaceholder')}
          defaultValue={query.q}
          className="control pl-9"
        />
      </div>
      <Button type="submit">{t('filterAction')}</Button>
    </Form>
  );
}

/** `unknown` is a code that was tried and led nowhere. */
export function CodeForm({ unknown }: { unknown: string }): ReactNode {
  const t = useTranslations('library.list');
  return (
    <Form action="/presets" prefetch={false}>
      <Field label={t('code')} hideLabel error={unknown && t('unknownCode')}>
        {(wiring) => (
          <div className="flex gap-2">
            <input
              {...wiring}
              name="code"
              required
              placeholder={t('code')}
              defaultValue={unknown}
              autoCapitalize="off"
              autoComplete="off"
              spellCheck={false}
              className="control"
            />
            <Button type="submit">{t('open')}</Button>
          </div>
        )}
      </Field>
    </Form>
  );
}
