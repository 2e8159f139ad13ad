import { Archive, Globe, Link2, Lock, Star, Swords, type LucideIcon } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { Visibility } from '@/lib/library/details';
import { libraryHref } from '@/lib/library/library-query';
import type { PresetRecord } from '@/lib/library/search';

export const VISIBILITY_ICONS: Record<Visibility, LucideIcon> = { public: Globe, unlisted: Link2, private: Lock };

export function Mark({ Icon, children }: { Icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <span className="inline-flex min-w-0 items-baseline gap-1.5">
      <Icon aria-hidden className="size-3.5 shrink-0 translate-y-0.5" />
      <span className="min-w-0">{children}</span>
    </span>
  );
}

/** Who can find a preset and how much it is used. A card leaves out what goes without saying. */
export function PresetMarks({ record, onCard }: { record: PresetRecord; onCard?: boolean }): ReactNode {
  const t = useTranslations('library');
  const { visibility, archived, draftCount, starCount } = record;
  return (
    <>
      {!(onCard && visibility === 'public') && (
        <Mark Icon={VISIBILITY_ICONS[visibility]}>{t(`visibility.${visibility}`)}</Mark>
      )}
      {onCard && archived && <Mark Icon={Archive}>{t('archive.mark')}</Mark>}
      {draftCount > 0 && <Mark Icon={Swords}>{t('drafts', { count: draftCount })}</Mark>}
      {onCard && starCount > 0 && <Mark Icon={Star}>{t('stars', { count: starCount })}</Mark>}
    </>
  );
}

export function TagLinks({ tags }: { tags: string[] }): ReactNode {
  if (tags.length === 0) return null;
  return (
    <span className="flex min-w-0 flex-wrap gap-1.5">
      {tags.map((tag) => (
        <Link
          key={tag}
          href={libraryHref({ tag })}
          prefetch={false}
          className="relative z-20 max-w-full truncate rounded-full bg-raised px-2.5 py-1 text-xs font-medium text-muted hover:text-gold"
        >
          {tag}
        </Link>
      ))}
    </span>
  );
}
