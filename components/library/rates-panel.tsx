import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import { Panel } from '@/components/ui/panel';
import type { PresetRates } from '@/lib/library/rates';
import { RatesTable } from './rates-table';

/** Below this many drafts, a rate can be out by twenty points. */
const SMALL_SAMPLE = 30;

export function RatesPanel({ rates: { drafts, complete, options } }: { rates: PresetRates }): ReactNode {
  const t = useTranslations('library.rates');
  if (options.length === 0) return <EmptyState title={t('noneTitle')}>{t('none')}</EmptyState>;
  return (
    <Panel title={t('title')} description={t(complete ? 'sample' : 'latestSample', { count: drafts })}>
      {drafts < SMALL_SAMPLE && <p className="-mt-2 mb-3 text-sm text-warning">{t('smallSample')}</p>}
      <RatesTable rates={options} />
    </Panel>
  );
}

export function RatesLoading(): ReactNode {
  const t = useTranslations('library.rates');
  return (
    <p role="status" className="grid h-40 animate-pulse place-items-center rounded-md border bg-panel text-sm">
      {t('loading')}
    </p>
  );
}
