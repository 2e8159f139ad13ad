import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { PagedList } from '@/components/admin/paged-list';
import { LocalTime } from '@/components/tournament/local-time';
import { readPage } from '@/lib/admin/paging';
import { listActs } from '@/lib/server/admin/list-acts';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import { services } from '@/lib/server/services';
import { SectionHeader, titled, type SectionProps } from '../section';

export const generateMetadata = titled('log');

export default async function LogPage({ searchParams }: SectionProps): Promise<ReactNode> {
  await requireAdmin();
  const t = await getTranslations('admin');
  const found = await listActs(services().db, readPage((await searchParams).page));
  return (
    <>
      <SectionHeader section="log" />
      <PagedList found={found} empty={t('log.empty')}>
        {({ type, subject, detail, at, actorName }) => (
          <div className="grid gap-x-6 gap-y-1 sm:grid-cols-[10rem_1fr]">
            <p className="text-xs/5 text-muted">
              <bdi className="mr-2 font-semibold text-gold sm:block">{actorName ?? t('log.commandLine')}</bdi>
              <LocalTime time={at.getTime()} style="short" />
            </p>
            <div>
              <p className="font-semibold">{t(`acts.${type}`, { subject })}</p>
              <p className="whitespace-pre-line text-muted">{detail}</p>
            </div>
          </div>
        )}
      </PagedList>
    </>
  );
}
