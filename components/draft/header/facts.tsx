import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { DraftView } from '@/lib/draft/view';

const CHIP = 'rounded-full border px-2 py-0.5';

/** What sets this draft apart from any other on its preset. The log gives the details. */
export function Facts({ view }: { view: DraftView }): ReactNode {
  const t = useTranslations('draft.facts');
  const { occasion, toss, removed, bot, phase } = view;
  return (
    <ul aria-label={t('label')} className="flex min-w-0 flex-wrap items-center gap-1.5 text-xs text-muted empty:hidden">
      {occasion && (
        <li className="mr-1.5 min-w-0 text-sm">
          <a href={occasion.href} target={view.endedAt === null ? '_blank' : undefined} className="link">
            {occasion.label}
          </a>
        </li>
      )}
      {view.private && (
        <li className={`${CHIP} border-gold/60 bg-gold/10 font-semibold text-gold`}>
          {t(bot ? 'practice' : 'private')}
        </li>
      )}
      {view.refereed && !bot && <li className={CHIP}>{t('refereed')}</li>}
      {toss && <li className={CHIP}>{t('toss')}</li>}
      {removed.length > 0 && <li className={CHIP}>{t('removed', { count: removed.length })}</li>}
      {(phase === 'running' || phase === 'paused') && (
        <li className="px-1 tabular-nums">
          {t('progress', { turn: view.events.length + 1, turns: view.preset.turns.length })}
        </li>
      )}
    </ul>
  );
}
