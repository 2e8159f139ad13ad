import { clsx } from 'clsx';
import { GitCompareArrows } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { Panel } from '@/components/ui/panel';
import { versionCode } from '@/lib/library/version-code';

interface VersionListProps {
  id: string;
  shown: number;
  versions: { number: number; createdAt: Date }[];
}

export function VersionList({ id, shown, versions }: VersionListProps): ReactNode {
  const t = useTranslations('library.versions');
  return (
    <Panel title={t('title')}>
      <ol className="text-sm">
        {versions.map(({ number, createdAt }) => (
          <li key={number}>
            <Link
              href={`/preset/${versionCode(id, number)}`}
              prefetch={false}
              aria-current={number === shown ? 'page' : undefined}
              className={clsx(
                'block border-l-2 px-3 py-1.5 tabular-nums hover:bg-raised',
                number === shown ? 'border-gold font-semibold' : 'text-muted',
              )}
            >
              {t('entry', { number, date: createdAt })}
            </Link>
          </li>
        ))}
      </ol>
      <ButtonLink href={`/preset/${id}/compare?to=${Math.max(2, shown)}`} prefetch={false} className="mt-4 w-full">
        <GitCompareArrows aria-hidden />
        {t('compare')}
      </ButtonLink>
    </Panel>
  );
}
