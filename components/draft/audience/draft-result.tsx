import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { Button, buttonClass } from '@/components/ui/button';
import { SideMark } from '@/components/ui/side-mark';
import { keptBy } from '@/lib/draft/holdings';
import { chosenOption } from '@/lib/draft/legality';
import type { DraftView } from '@/lib/draft/view';
import { SIDES } from '@/lib/preset/preset';
import { later } from '../later';
import { useCaptainNames } from '../use-captain-names';

const ShareResult = later(async () => (await import('@/components/share/share-result')).ShareResult);

/** What each captain takes into the match, once snipes and steals are counted; or had when it was aborted. */
export function DraftResult({ view, flipped }: { view: DraftView; flipped: boolean }): ReactNode {
  const t = useTranslations('draft.result');
  const optionLabel = useOptionLabel();
  const [sharing, setSharing] = useState(false);
  const names = useCaptainNames(view);
  const many = SIDES.some((side) => keptBy(view, side).length > 6);

  return (
    <section
      aria-label={t('label')}
      tabIndex={0}
      className="flex min-h-0 flex-1 flex-col justify-evenly gap-4 rounded-md border bg-panel p-4 shadow-panel lg:overflow-y-auto"
    >
      {(flipped ? SIDES.toReversed() : SIDES).map((side) => {
        const options = keptBy(view, side).flatMap((id) => chosenOption(view.preset, id) ?? []);
        const title = t(view.phase === 'finished' ? 'keeps' : 'holds', { name: names[side] });
        return (
          <div key={side}>
            <h2 className="mb-3 flex items-center justify-center gap-3 font-display text-lg font-bold">
              <span aria-hidden className="h-px flex-1 bg-linear-to-l from-gold/60" />
              <SideMark side={side} />
              <span className="min-w-0 truncate">{title}</span>
              <span aria-hidden className="h-px flex-1 bg-linear-to-r from-gold/60" />
            </h2>
            {options.length === 0 && <p className="text-center text-sm text-muted">{t('nothing')}</p>}
            <ul aria-label={title} className="flex flex-wrap justify-center gap-2">
              {options.map((option, index) => (
                <li
                  key={index}
                  className="flex w-22 flex-col items-center gap-1 text-center text-xs font-semibold lg:w-26 lg:text-sm"
                >
                  <OptionArt option={option} className={many ? 'size-12' : 'size-16 lg:size-20'} />
                  <span className="max-w-full">{optionLabel(option)}</span>
                </li>
              ))}
            </ul>
          </div>
        );
      })}
      {view.occasion && (
        <a href={view.occasion.href} className={buttonClass({ variant: 'primary', className: 'self-center' })}>
          {t('toMatch')}
        </a>
      )}
      {view.phase === 'finished' && (
        <div className="flex flex-wrap justify-center gap-2 border-t pt-4">
          <Button size="sm" aria-expanded={sharing} onClick={() => setSharing(!sharing)}>
            {t('share')}
          </Button>
          {sharing && <ShareResult view={view} />}
        </div>
      )}
    </section>
  );
}
