import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { ActButton } from '@/components/admin/act-button';
import { PagedList } from '@/components/admin/paged-list';
import { TargetLine } from '@/components/admin/target-line';
import { ChipLinks } from '@/components/tournament/chip-links';
import { readPage } from '@/lib/admin/paging';
import { listReports, REPORT_STATUSES } from '@/lib/server/admin/reports';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import { services } from '@/lib/server/services';
import { settleReport } from '../actions';
import { SectionHeader, titled, type SectionProps } from '../section';

export const generateMetadata = titled('reports');

export default async function ReportsPage({ searchParams }: SectionProps): Promise<ReactNode> {
  await requireAdmin();
  const t = await getTranslations('admin.reports');
  const query = await searchParams;
  const status = REPORT_STATUSES.find((known) => known === query.status) ?? 'open';
  const found = await listReports(services().db, status, readPage(query.page));
  return (
    <>
      <SectionHeader section="reports" />
      <ChipLinks
        label={(await getTranslations('admin.nav'))('reports')}
        chips={REPORT_STATUSES.map((tab) => ({
          href: `?status=${tab}`,
          label: t(`statuses.${tab}`),
          current: tab === status,
        }))}
      />
      <PagedList found={found} query={{ status }} empty={t('empty')}>
        {({ id, target, message, reporter, createdAt }) => (
          <>
            <TargetLine target={target} at={createdAt} />
            <p className="whitespace-pre-line">{message}</p>
            <div className="flex flex-wrap items-center gap-2">
              <p className="mr-auto text-xs text-muted">{reporter ? t('by', { name: reporter }) : t('byVisitor')}</p>
              {status === 'open' && (
                <>
                  <ActButton action={settleReport} fields={{ id, status: 'dismissed' }} variant="ghost">
                    {t('dismiss')}
                  </ActButton>
                  <ActButton action={settleReport} fields={{ id, status: 'resolved' }}>
                    {t('resolve')}
                  </ActButton>
                </>
              )}
            </div>
          </>
        )}
      </PagedList>
    </>
  );
}
