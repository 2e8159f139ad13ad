import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { turnSentence } from '@/components/preset/turn-sentence';
import { Button } from '@/components/ui/button';
import { ownTurn } from '@/lib/draft/board';
import { openTurns } from '@/lib/draft/turn-order';
import type { DraftView } from '@/lib/draft/view';
import { SIDES } from '@/lib/preset/preset';
import { useCaptainNames } from './use-captain-names';

interface StatusBarProps {
  view: DraftView;
  clock: ReactNode;
  /** Absent while there is no connection. */
  onReady?: () => void;
}

/** What is happening now, and what this viewer should do about it. */
export function StatusBar({ view, clock, onReady }: StatusBarProps): ReactNode {
  const t = useTranslations('draft.status');
  const [headline, detail] = useStatus(view);
  const mustReady = view.viewer !== 'spectator' && view.phase !== 'finished' && !view.seats[view.viewer].ready;
  const onCaptains = openTurns(view).some((turn) => turn.executor !== 'none');

  return (
    <section
      aria-label={t('label')}
      className={clsx(
        'sticky top-0 z-10 flex min-h-18 shrink-0 items-center gap-3 rounded-md border bg-panel px-3 py-2 shadow-panel lg:px-4',
        (ownTurn(view) || mustReady) && 'border-gold bg-linear-to-r from-gold/15 to-transparent',
      )}
    >
      <div aria-live="polite" aria-atomic className="min-w-0 flex-1">
        <p className="line-clamp-2 font-display text-base font-bold lg:text-xl">{headline}</p>
        <p className="line-clamp-3 text-xs text-muted lg:text-sm">{detail}</p>
      </div>
      {mustReady && (
        <Button variant="primary" disabled={!onReady} onClick={onReady} className="shrink-0">
          {t('ready')}
        </Button>
      )}
      {view.phase !== 'waiting' && onCaptains && clock}
    </section>
  );
}

function useStatus(view: DraftView): [headline: string, detail: string] {
  const t = useTranslations('draft.status');
  const rules = useTranslations('rules');
  const names = useCaptainNames(view);
  const own = ownTurn(view);
  const open = openTurns(view);
  const captains = open.flatMap(({ executor }) => (executor === 'none' ? [] : [names[executor]]));
  const shown = own ?? open[0];

  if (!shown) return [t('finished'), t('finishedDetail')];
  if (view.phase === 'waiting') return [t('waiting'), t('waitingDetail')];
  const sentence = turnSentence(rules, view.preset.turns, shown.index, { names });
  const [name, second] = captains;
  if (name === undefined) return [t('serverTurn'), sentence];
  if (view.phase === 'paused') {
    const away = SIDES.find((side) => !view.seats[side].present);
    return [t('paused'), away ? t('awayDetail', { name: names[away] }) : t('pausedDetail')];
  }
  if (own) return [t('yourTurn', { action: own.action }), sentence];
  return [second === undefined ? t('theirTurn', { name }) : t('bothTurn'), sentence];
}
