import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { likelyRange, sampleOf, type OptionCounts, type Rate } from '@/lib/statistics/statistics';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** A rate with its sample: a bar for picks and bans, and for wins a point within its likely range. */
export function RateCell({ counts, rate }: { counts: OptionCounts; rate: Rate }): ReactNode {
  const t = useTranslations('statistics');
  const format = useFormatter();
  const { count, of } = sampleOf(counts, rate);
  if (of === 0) return <span className="text-xs text-muted">{t('noSample')}</span>;
  const [low, high] = likelyRange(count, of);
  return (
    <>
      <span className="flex flex-wrap items-baseline justify-between gap-x-2">
        <span className="font-semibold">{format.number(count / of, { style: 'percent' })}</span>{' '}
        <span className="text-xs text-muted">{t('of', { count, of })}</span>
      </span>
      {rate === 'win' ? (
        <span
          role="img"
          aria-label={t('range', { low, high })}
          title={t('range', { low, high })}
          className="relative mt-1 block h-1.5 bg-raised"
        >
          <span className="absolute inset-y-0 bg-gold/45" style={{ left: percent(low), right: percent(1 - high) }} />
          <span className="absolute -inset-y-0.5 left-1/2 w-px bg-line-strong" />
          <span
            className="absolute top-1/2 size-2 -translate-1/2 rotate-45 bg-gold"
            style={{ left: percent(count / of) }}
          />
        </span>
      ) : (
        <span className="mt-1 block h-1.5 bg-raised">
          <span
            className={`block h-full ${rate === 'pick' ? 'bg-pick' : 'bg-ban'}`}
            style={{ width: percent(count / of) }}
          />
        </span>
      )}
    </>
  );
}
