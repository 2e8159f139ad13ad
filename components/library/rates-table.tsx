'use client';

import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { Button } from '@/components/ui/button';
import { RATED_ACTIONS, type OptionRate, type RatedAction } from '@/lib/library/rates';

const SHOWN = 12;

const BARS: Record<RatedAction, string> = { pick: 'bg-pick', ban: 'bg-ban', snipe: 'bg-snipe' };

export function RatesTable({ rates }: { rates: OptionRate[] }): ReactNode {
  const t = useTranslations('library.rates');
  const format = useFormatter();
  const optionLabel = useOptionLabel();
  const [order, setOrder] = useState<RatedAction>();
  const [all, setAll] = useState(false);
  const actions = RATED_ACTIONS.filter((action) => action !== 'snipe' || rates.some(({ snipe }) => snipe > 0));
  const sorted = order ? [...rates].sort((a, b) => b[order] / b.offered - a[order] / a.offered) : rates;

  return (
    <>
      <table className="w-full table-fixed text-sm">
        <thead>
          <tr className="text-left text-xs text-muted">
            <th scope="col" className="w-32 font-semibold sm:w-52">
              {t('option')}
            </th>
            {actions.map((action) => (
              <th
                key={action}
                scope="col"
                aria-sort={order === action ? 'descending' : undefined}
                className="pl-3 sm:pl-6"
              >
                <button
                  type="button"
                  onClick={() => setOrder(order === action ? undefined : action)}
                  className={clsx('flex min-h-8 items-center font-semibold', order === action && 'text-gold')}
                >
                  {t(action)}
                  <ChevronDown aria-hidden className={clsx('size-3.5 shrink-0', order !== action && 'opacity-40')} />
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(all ? sorted : sorted.slice(0, SHOWN)).map(({ option, offered, ...counts }) => (
            <tr key={option.id} className="border-t">
              <th scope="row" className="py-2 text-left font-medium">
                <span className="flex items-center gap-2">
                  <OptionArt option={option} className="size-7 shrink-0" />
                  <span className="min-w-0">{optionLabel(option)}</span>
                </span>
              </th>
              {actions.map((action) => (
                <td key={action} className="py-2 pl-3 tabular-nums sm:pl-6">
                  <span className="flex items-baseline justify-between gap-x-2 max-sm:flex-col">
                    <span className="font-semibold">
                      {format.number(counts[action] / offered, { style: 'percent' })}
                    </span>{' '}
                    <span className="text-xs text-muted">{t('of', { count: counts[action], offered })}</span>
                  </span>
                  <span className="mt-1 block h-1.5 overflow-hidden rounded-full bg-raised">
                    <span
                      className={clsx('block h-full', BARS[action])}
                      style={{ width: `${(100 * counts[action]) / offered}%` }}
                    />
                  </span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rates.length > SHOWN && (
        <Button size="sm" aria-expanded={all} onClick={() => setAll(!all)} className="mt-3">
          {all ? t('fewer') : t('all', { count: rates.length })}
        </Button>
      )}
    </>
  );
}
