import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { PagedList } from '@/components/admin/paged-list';
import { Button } from '@/components/ui/button';
import { SelectField, TextField } from '@/components/ui/fields';
import { readPage } from '@/lib/admin/paging';
import { firstParam } from '@/lib/library/library-query';
import { ACCOUNT_FILTERS, searchAccounts } from '@/lib/server/admin/accounts';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import { services } from '@/lib/server/services';
import { SectionHeader, titled, type SectionProps } from '../section';
import { AccountRow } from './account-row';

export const generateMetadata = titled('accounts');

export default async function AccountsPage({ searchParams }: SectionProps): Promise<ReactNode> {
  await requireAdmin();
  const t = await getTranslations('admin.accounts');
  const query = await searchParams;
  const text = firstParam(query, 'q').trim().slice(0, 200);
  const filter = ACCOUNT_FILTERS.find((known) => known === query.only) ?? 'all';
  const found = await searchAccounts(services().db, { text, filter, page: readPage(query.page) });
  return (
    <>
      <SectionHeader section="accounts" />
      <form role="search" className="grid items-end gap-3 sm:grid-cols-[1fr_12rem_auto]">
        <TextField name="q" type="search" label={t('name')} defaultValue={text} />
        <SelectField name="only" label={t('only')} defaultValue={filter}>
          {ACCOUNT_FILTERS.map((value) => (
            <option key={value} value={value}>
              {t(`filters.${value}`)}
            </option>
          ))}
        </SelectField>
        <Button type="submit">{t('search')}</Button>
      </form>
      <PagedList found={found} query={{ q: text, only: filter }} empty={t('empty')}>
        {(account) => <AccountRow account={account} open={found.items.length === 1} />}
      </PagedList>
    </>
  );
}
