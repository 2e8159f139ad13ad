import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { LocalTime } from '@/components/tournament/local-time';
import { reviewPath, type NamedTarget } from '@/lib/admin/target';

interface TargetLineProps {
  target: NamedTarget;
  at: Date;
  /** For a reader who is no administrator. */
  unlinked?: boolean;
}

/** The heading of a list's row about something reported or hidden. */
export function TargetLine({ target, at, unlinked }: TargetLineProps): ReactNode {
  const t = useTranslations('admin');
  const name = <bdi>{target.name}</bdi>;
  return (
    <div className="flex flex-wrap items-baseline gap-x-3 gap-y-1">
      <span className="eyebrow">{t(`kinds.${target.kind}`)}</span>
      <span className="text-base font-semibold max-sm:order-last max-sm:w-full sm:min-w-0 sm:flex-1">
        {unlinked ? (
          name
        ) : (
          <Link href={reviewPath(target)} prefetch={false} className="link">
            {name}
          </Link>
        )}
      </span>
      <span className="ml-auto text-xs text-muted">
        <LocalTime time={at.getTime()} style="short" />
      </span>
    </div>
  );
}
