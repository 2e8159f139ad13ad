import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LogList } from '@/components/tournament/log-list';
import { pairOf } from '@/lib/tournament/slot';
import type { MatchView } from '@/lib/tournament/views';

export function MatchLog({ view }: { view: MatchView }): ReactNode {
  const t = useTranslations('match.log');
  if (view.log.length === 0) return null;
  const nameOf = (id = ''): string => view.names[id] ?? '';
  const lines = view.log.map((line) => ({ ...line, names: pairOf((slot) => nameOf(line.sides?.[slot])) }));
  return (
    <details className="rounded-md border bg-panel px-4 shadow-panel sm:px-6">
      <summary className="py-4 font-display text-lg font-bold tracking-wide marker:text-gold">{t('title')}</summary>
      <LogList lines={lines.toReversed()} nameOf={nameOf} />
    </details>
  );
}
