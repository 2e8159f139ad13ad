'use client';

import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { Button } from '@/components/ui/button';
import { Panel } from '@/components/ui/panel';
import { rateOf, RATES, sampleOf, type KindStatistics, type Rate } from '@/lib/statistics/statistics';
import type { DraftKind } from '@/lib/tournament/rules';
import { ContestedChart } from './contested-chart';
import { RateCell } from './rate-cell';

const SHOWN = 12;

export function KindPanel({ kind, drafts, games, options }: KindStatistics & { kind: DraftKind }): ReactNode {
  const t = useTranslations('statistics');
  const optionLabel = useOptionLabel();
  const [order, setOrder] = useState<Rate>();
  const [all, setAll] = useState(false);
  const rates = RATES.filter((rate) => rate === 'win' || drafts > 0);
  const sorted = order
    ? options.toSorted(
        (a, b) => (rateOf(b, order) ?? -1) - (rateOf(a, order) ?? -1) || sampleOf(b, order).of - sampleOf(a, order).of,
      )
    : options;

  return (
    <Panel title={t(`kind.${kind}`)} description={t('sample', { drafts, games })}>
      <ContestedChart options={options} />
      <table className="w-full table-fixed text-sm">
        <thead>
          <tr className="text-left text-xs text-muted">
            <th scope="col" className="w-30 font-semibold sm:w-44">
              {t(`option.${kind}`)}
            </th>
            {rates.map((rate) => (
              <th key={rate} scope="col" aria-sort={order === rate ? 'descending' : undefined} className="pl-2 sm:pl-5">
                <button
                  type="button"
                  onClick={() => setOrder(order === rate ? undefined : rate)}
                  className={clsx('flex min-h-8 items-center text-left font-semibold', order === rate && 'text-gold')}
                >
                  {rate === 'win' && kind === 'map' ? t('pickerWon') : t(`rate.${rate}`)}
                  <ChevronDown aria-hidden className={clsx('size-3.5 shrink-0', order !== rate && 'opacity-40')} />
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(all ? sorted : sorted.slice(0, SHOWN)).map((counts) => (
            <tr key={counts.option.id} className="border-t">
              <th scope="row" className="py-2 text-left font-medium max-sm:text-xs">
                <span className="flex items-center gap-2">
                  <OptionArt option={counts.option} className="size-7 shrink-0 sm:size-8" />
                  <span className="min-w-0">
                    {optionLabel(counts.option)}{' '}
                    <span className="block text-xs font-normal text-muted">
                      {t('played', { count: counts.played })}
                    </span>
                  </span>
                </span>
              </th>
              {rates.map((rate) => (
                <td key={rate} className="py-2 pl-2 tabular-nums sm:pl-5">
                  <RateCell counts={counts} rate={rate} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {options.length > SHOWN && (
        <Button size="sm" aria-expanded={all} onClick={() => setAll(!all)} className="mt-3">
          {all ? t('fewer') : t('all', { count: options.length })}
        </Button>
      )}
      <p className="mt-4 text-xs text-muted">{t(`method.${kind}`)}</p>
    </Panel>
  );
}
