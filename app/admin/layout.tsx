import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { AdminNav } from '@/components/admin/admin-nav';
import { Messages } from '@/components/site/messages';
import { Page } from '@/components/ui/page';
import { requireAdmin } from '@/lib/server/admin/require-admin';

/** A page here gives its `PageHeader` and panels, without a `Page` around them. */
export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  await requireAdmin();
  const t = await getTranslations('admin');
  return (
    <Messages section="admin">
      <Page className="lg:flex-row lg:gap-10">
        <div className="shrink-0 lg:w-52">
          <p className="eyebrow mb-2 lg:my-3 lg:px-3">{t('title')}</p>
          <AdminNav />
        </div>
        <div className="flex min-w-0 flex-1 flex-col gap-6">{children}</div>
      </Page>
    </Messages>
  );
}
