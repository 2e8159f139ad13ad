import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Panel } from '@/components/ui/panel';
import type { DraftView } from '@/lib/draft/view';
import { RoleLinks } from './role-links';

/** The links to send out, shown until both seats are taken. */
export function InvitePanel({ view }: { view: DraftView }): ReactNode {
  const t = useTranslations('draft.invite');
  return (
    <Panel title={t('title')} description={t(view.seating === 'open' ? 'openDetail' : 'detail')} className="sm:p-4!">
      <div className="grid gap-3 xl:grid-cols-2">
        <RoleLinks view={view} />
      </div>
    </Panel>
  );
}
