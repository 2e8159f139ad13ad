import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { ActButton } from '@/components/admin/act-button';
import { PagedList } from '@/components/admin/paged-list';
import { TargetLine } from '@/components/admin/target-line';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { Panel } from '@/components/ui/panel';
import { readPage } from '@/lib/admin/paging';
import { reviewPath } from '@/lib/admin/target';
import { firstParam } from '@/lib/library/library-query';
import { findByLink } from '@/lib/server/admin/find-target';
import { listHidings } from '@/lib/server/admin/hiding';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import { services } from '@/lib/server/services';
import { showThing } from '../actions';
import { SectionHeader, titled, type SectionProps } from '../section';

export const generateMetadata = titled('hidden');

export default async function HiddenPage({ searchParams }: SectionProps): Promise<ReactNode> {
  await requireAdmin();
  const { db } = services();
  const query = await searchParams;
  const link = firstParam(query, 'link');
  const target = await findByLink(db, link);
  if (target) redirect(reviewPath(target));
  const t = await getTranslations('admin.hidden');
  return (
    <>
      <SectionHeader section="hidden" />
      <Panel>
        <form className="flex flex-col items-start gap-4">
          <TextField
            name="link"
            label={t('link')}
            hint={t('linkHint')}
            error={link && t('unknownLink')}
            defaultValue={link}
            required
            className="w-full"
          />
          <Button type="submit">{t('find')}</Button>
        </form>
      </Panel>
      <PagedList found={await listHidings(db, readPage(query.page))} empty={t('empty')}>
        {(hiding) => (
          <>
            <TargetLine target={hiding} at={hiding.createdAt} />
            <p className="whitespace-pre-line">{hiding.reason}</p>
            <ActButton action={showThing} fields={{ kind: hiding.kind, id: hiding.id }}>
              {t('show')}
            </ActButton>
          </>
        )}
      </PagedList>
    </>
  );
}
