import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CopyField } from '@/components/ui/copy-field';
import type { DraftView } from '@/lib/draft/view';
import { RoleLinks } from '../seat/role-links';

export function DraftLinks({ view }: { view: DraftView }): ReactNode {
  const t = useTranslations('draft.links');
  return (
    <>
      <CopyField label={t('code')} value={view.id} hint={view.private && t('privateHint')} />
      <RoleLinks view={view} />
      <CopyField
        label={t('stream')}
        hint={t('streamHint')}
        value={`${location.origin}/spectate/${view.id}?simplified=true`}
      />
      <a href={`/overlay/draft/${view.id}/setup`} target="_blank" className="link text-sm">
        {t('overlay')}
      </a>
    </>
  );
}
