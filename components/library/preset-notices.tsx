import { ArchiveRestore } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import type { PresetRecord } from '@/lib/library/search';

interface PresetNoticesProps {
  record: PresetRecord;
  version: number;
  /** For the owner: takes the preset out of the archive. */
  restore?: () => Promise<void>;
}

export function PresetNotices({ record, version, restore }: PresetNoticesProps): ReactNode {
  const t = useTranslations('library');
  const { id, newestVersion, archived } = record;
  const link = (href: string, text: ReactNode): ReactNode => (
    <Link href={href} prefetch={false} className="link">
      {text}
    </Link>
  );
  return (
    <>
      {version < newestVersion && (
        <Notice>
          {t.rich('view.older', {
            newest: (text) => link(`/preset/${id}`, text),
            compare: (text) => link(`/preset/${id}/compare?from=${version}&to=${newestVersion}`, text),
          })}
        </Notice>
      )}
      {archived && (
        <Notice tone="warning">
          {t('archive.notice')}
          {restore && (
            <form action={restore} className="mt-2">
              <Button type="submit" size="sm">
                <ArchiveRestore aria-hidden />
                {t('archive.restore')}
              </Button>
            </form>
          )}
        </Notice>
      )}
    </>
  );
}
