import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';
import { CopyField } from '@/components/ui/copy-field';
import { Panel } from '@/components/ui/panel';
import type { PresetRecord } from '@/lib/library/search';
import { versionCode } from '@/lib/library/version-code';

interface SharePanelProps {
  record: PresetRecord;
  version: number;
  publicUrl: string;
}

export function SharePanel({ record: { id, visibility }, version, publicUrl }: SharePanelProps): ReactNode {
  const t = useTranslations('library.share');
  const code = versionCode(id, version);
  return (
    <Panel title={t('title')}>
      {visibility === 'private' ? (
        <p className="text-sm text-muted">{t('closed')}</p>
      ) : (
        <div className="flex flex-col gap-4">
          <CopyField label={t('permanent')} value={`${publicUrl}/preset/${code}`} hint={t('permanentHint', { code })} />
          <CopyField label={t('newest')} value={`${publicUrl}/preset/${id}`} hint={t('newestHint', { code: id })} />
        </div>
      )}
      <a href={`/preset/${code}/export`} download className={buttonClass({ className: 'mt-4 w-full' })}>
        <Download aria-hidden />
        {t('export')}
      </a>
      <p className="mt-1.5 text-xs text-muted">{t('exportHint')}</p>
    </Panel>
  );
}
