import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LIVE_STATUSES, type MatchStatus } from '@/lib/tournament/views';

export function StatusBadge({ status }: { status: MatchStatus }): ReactNode {
  const t = useTranslations('match.status');
  const isLive = LIVE_STATUSES.includes(status);
  const colour =
    status === 'disputed' ? 'text-danger' : isLive ? 'text-success' : status === 'ready' ? 'text-gold' : 'text-muted';
  return (
    <span className={clsx('inline-flex items-center gap-1.5 font-semibold whitespace-nowrap', colour)}>
      {isLive && <span aria-hidden className="size-1.5 animate-pulse rounded-full bg-current" />}
      {t(status)}
    </span>
  );
}
