import { GitFork } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { ForkCredit } from '@/lib/library/fork-credit';
import type { PresetRecord } from '@/lib/library/search';
import { Mark, PresetMarks, TagLinks } from './preset-marks';

interface PresetAboutProps {
  record: PresetRecord;
  credit: ForkCredit | null;
  owned: boolean;
}

export function PresetAbout({ record, credit, owned }: PresetAboutProps): ReactNode {
  const t = useTranslations('library');
  const { id, description, tags, visibility } = record;
  const linkTo = (href: string | undefined, text: ReactNode): ReactNode =>
    href ? (
      <Link href={href} prefetch={false} className="link">
        {text}
      </Link>
    ) : (
      text
    );
  return (
    <div className="-my-2 flex flex-col gap-3">
      {description && (
        <p dir="auto" className="max-w-3xl whitespace-pre-line">
          {description}
        </p>
      )}
      <div className="flex flex-wrap items-center gap-x-5 gap-y-2 text-sm text-muted">
        <TagLinks tags={tags} />
        <PresetMarks record={record} />
        {credit && (
          <Mark Icon={GitFork}>
            {t.rich(credit.author === null ? 'view.forkedFrom' : 'view.forkedFromBy', {
              name: credit.name.trim() || t('untitled'),
              author: credit.author ?? '',
              link: (text) => linkTo(credit.code && `/preset/${credit.code}`, text),
            })}
          </Mark>
        )}
        {owned && visibility !== 'public' && linkTo(`/preset/${id}/details`, t('view.publish'))}
      </div>
    </div>
  );
}
