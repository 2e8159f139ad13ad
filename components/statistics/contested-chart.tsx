import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { rateOf, type OptionCounts } from '@/lib/statistics/statistics';

const SHOWN = 8;
const BARS = [
  ['pick', 'bg-pick'],
  ['ban', 'bg-ban'],
] as const;

/** Pick and ban rates side by side, on a scale that runs to 100%. */
export function ContestedChart({ options }: { options: OptionCounts[] }): ReactNode {
  const t = useTranslations('statistics');
  const format = useFormatter();
  const optionLabel = useOptionLabel();
  const top = options.filter(({ picked, banned }) => picked + banned > 0).slice(0, SHOWN);
  if (top.length === 0) return null;
  return (
    <figure className="mb-6">
      <figcaption className="flex items-center gap-4 text-xs text-muted">
        <span className="eyebrow mr-auto">{t('contested')}</span>
        {BARS.map(([rate, colour]) => (
          <span key={rate} className="flex items-center gap-1.5">
            <span className={`size-2.5 ${colour}`} />
            {t(`rate.${rate}`)}
          </span>
        ))}
      </figcaption>
      <div className="mt-7 flex">
        {top.map((counts) => {
          const rates = { pick: rateOf(counts, 'pick') ?? 0, ban: rateOf(counts, 'ban') ?? 0 };
          const name = optionLabel(counts.option);
          return (
            <div
              key={counts.option.id}
              role="img"
              aria-label={t('contestedItem', { name, ...rates })}
              className="min-w-0 flex-1 text-center max-sm:nth-[n+5]:hidden"
            >
              <div className="flex h-28 items-end justify-center gap-1 border-b border-line-strong bg-[linear-gradient(var(--color-line)_1px,transparent_0)] bg-size-[100%_50%]">
                {BARS.map(([rate, colour]) => (
                  <div
                    key={rate}
                    className={`relative w-6 rounded-t-xs ${colour}`}
                    style={{ height: `${100 * rates[rate]}%` }}
                  >
                    <span className="absolute bottom-full left-1/2 -translate-x-1/2 text-[0.625rem] font-semibold tabular-nums">
                      {rates[rate] > 0 && format.number(rates[rate], { style: 'percent' })}
                    </span>
                  </div>
                ))}
              </div>
              <OptionArt option={counts.option} className="mx-auto mt-2 size-10" />
              <p className="mt-1 px-0.5 text-xs font-medium">{name}</p>
            </div>
          );
        })}
      </div>
    </figure>
  );
}
