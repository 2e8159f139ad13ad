import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ClockInWords } from '@/components/preset/clock-in-words';
import { useCategoryLabel } from '@/components/preset/use-turn-words';
import type { Change } from '@/lib/library/compare';

export function ChangeInWords({ change }: { change: Change }): ReactNode {
  const t = useTranslations('library.change');
  const format = useFormatter();
  const categoryLabel = useCategoryLabel();
  const listed = (names: string[]): { count: number; names: string } => ({
    count: names.length,
    names: format.list(names),
  });
  switch (change.kind) {
    case 'name':
    case 'pool-renamed':
    case 'option-renamed':
      return t(change.kind, { from: change.from, to: change.to });
    case 'pool-added':
    case 'pool-removed':
      return t(change.kind, { pool: change.pool });
    case 'options-added':
    case 'options-removed':
    case 'pictures':
      return t(change.kind, listed(change.names));
    case 'pool':
      return t('pool', { ...listed(change.names), to: change.to });
    case 'category':
      return t('category', { ...listed(change.names), to: categoryLabel(change.to) });
    case 'limit': {
      const { action, category, from, to } = change;
      const key = from === undefined ? 'limit-added' : to === undefined ? 'limit-removed' : 'limit';
      return t(key, { action, category: categoryLabel(category), from: from ?? 0, to: to ?? 0 });
    }
    case 'clock':
      return (
        <>
          {t('clock')}
          <dl className="mt-1 grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-1 text-sm">
            {(['from', 'to'] as const).map((end) => (
              <div key={end} className="contents">
                <dt className="text-muted">{t(end === 'from' ? 'before' : 'after')}</dt>
                <dd>
                  <ClockInWords clock={change[end]} />
                </dd>
              </div>
            ))}
          </dl>
        </>
      );
  }
}
