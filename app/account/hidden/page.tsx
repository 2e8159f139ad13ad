import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { PagedList } from '@/components/admin/paged-list';
import { TargetLine } from '@/components/admin/target-line';
import { Page, PageHeader } from '@/components/ui/page';
import { readPage } from '@/lib/admin/paging';
import type { SearchParams } from '@/lib/library/library-query';
import { requireUser } from '@/lib/server/accounts/current-user';
import { listHidings } from '@/lib/server/admin/hiding';
import { services } from '@/lib/server/services';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('admin.own'))('title') };
}

export default async function OwnHiddenPage(props: { searchParams: Promise<SearchParams> }): Promise<ReactNode> {
  const { id } = await requireUser('/account/hidden');
  const t = await getTranslations('admin.own');
  const found = await listHidings(services().db, readPage((await props.searchParams).page), id);
  return (
    <Page>
      <PageHeader title={t('title')} description={t('lead')} />
      <PagedList found={found} empty={t('empty')}>
        {(hiding) => (
          <>
            <TargetLine target={hiding} at={hiding.createdAt} unlinked />
            <p className="whitespace-pre-line">{hiding.reason}</p>
          </>
        )}
      </PagedList>
    </Page>
  );
}
