import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { ActButton } from '@/components/admin/act-button';
import { AlertForm } from '@/components/admin/alert-form';
import { PagedList } from '@/components/admin/paged-list';
import { SiteAlert } from '@/components/site/site-alert';
import { Panel } from '@/components/ui/panel';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import { listAlerts } from '@/lib/server/alerts/alerts';
import { services } from '@/lib/server/services';
import { publishAlert, withdrawAlert } from '../actions';
import { SectionHeader, titled } from '../section';

export const generateMetadata = titled('alerts');

export default async function AlertsPage(): Promise<ReactNode> {
  await requireAdmin();
  const t = await getTranslations('admin.alerts');
  const items = await listAlerts(services().db);
  return (
    <>
      <SectionHeader section="alerts" />
      <Panel title={t('new')}>
        <AlertForm action={publishAlert} />
      </Panel>
      <PagedList found={{ items, page: 1, hasMore: false }} empty={t('empty')}>
        {(alert) => (
          <>
            <SiteAlert alert={{ ...alert, closable: false }} />
            <ActButton action={withdrawAlert} fields={{ id: alert.id }}>
              {t('remove')}
            </ActButton>
          </>
        )}
      </PagedList>
    </>
  );
}
