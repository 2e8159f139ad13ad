import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ClockInWords } from '@/components/preset/clock-in-words';
import { turnSentence } from '@/components/preset/turn-sentence';
import { Button } from '@/components/ui/button';
import { ownTurn } from '@/lib/draft/board';
import { openTurns } from '@/lib/draft/turn-order';
import type { DraftView } from '@/lib/draft/view';
import { SIDES } from '@/lib/preset/preset';
import { useCaptainNames } from '../use-captain-names';
import { TurnClock } from './turn-clock';
import { useNoteWords } from './use-note-words';

interface StatusBarProps {
  view: DraftView;
  replaying: boolean;
  /** Absent while there is no connection. */
  onReady?: () => void;
}

/** What is happening now, and what this viewer should do about it. */
export function StatusBar({ view, replaying, onReady }: StatusBarProps): ReactNode {
  const t = useTranslations('draft.status');
  const [headline, detail] = useStatus(view);
  const noteWords = useNoteWords(view);
  const over = view.endedAt !== null;
  const mustReady = view.viewer !== 'spectator' && !over && !view.seats[view.viewer].ready;
  const note = over ? undefined : view.notes.findLast(({ type }) => type !== 'claimed');
  // A note is news until the draft moves on from the turn in which it was made.
  const fresh = note && note.at >= (view.startedAt ?? 0) + (view.events.at(-1)?.offset ?? 0) - 100;

  return (
    <section
      id="messages"
      aria-label={t('label')}
      className={clsx(
        'sticky top-0 z-10 flex min-h-18 shrink-0 items-center gap-3 rounded-md border bg-panel px-3 py-1.5 shadow-panel lg:px-4',
        (ownTurn(view) || mustReady) && 'border-gold bg-linear-to-r from-gold/15 to-transparent',
      )}
    >
      <div className="min-w-0 flex-1">
        <div aria-live="polite" aria-atomic>
          <p className="line-clamp-2 font-display text-base font-bold lg:text-xl">{headline}</p>
          <p className="text-xs text-muted lg:text-sm">{detail}</p>
        </div>
        <p aria-live="polite" className="line-clamp-2 text-xs font-semibold text-gold">
          {fresh && noteWords(note)}
        </p>
      </div>
      {mustReady && (
        <Button variant="primary" disabled={!onReady} onClick={onReady} className="shrink-0">
          {t('ready')}
        </Button>
      )}
      {replaying && <span className="eyebrow">{t('replay')}</span>}
      {!over && view.phase !== 'waiting' && <TurnClock view={view} />}
    </section>
  );
}

function useStatus(view: DraftView): [headline: string, detail: ReactNode] {
  const t = useTranslations('draft.status');
  const rules = useTranslations('rules');
  const names = useCaptainNames(view);
  const own = ownTurn(view);
  const open = openTurns(view);
  const captains = open.flatMap(({ executor }) => (executor === 'none' ? [] : [names[executor]]));
  const shown = own ?? open[0];

  if (view.phase === 'aborted') {
    const reason = view.notes.find((note) => note.type === 'aborted')?.reason;
    return [t('aborted'), reason ? t('abortedFor', { reason }) : t('abortedDetail')];
  }
  if (!shown) return [t('finished'), t('finishedDetail')];
  const sentence = turnSentence(rules, view.preset.turns, shown.index);
  if (view.held && view.phase !== 'running') return [t('held'), t('next', { sentence })];
  if (view.phase === 'waiting')
    return [t('waiting'), t.rich('waitingDetail', { clock: () => <ClockInWords clock={view.clockRules} /> })];
  const [name, second] = captains;
  if (name === undefined) return [t('serverTurn'), sentence];
  if (view.phase === 'paused') {
    const away = SIDES.find((side) => !view.seats[side].present);
    return [t('paused'), away ? t('awayDetail', { name: names[away] }) : t('pausedDetail')];
  }
  if (!own) return [second === undefined ? t('theirTurn', { name }) : t('bothTurn'), sentence];
  const { turnSeconds, onTimeout } = view.clockRules;
  const atStake = turnSeconds !== null && onTimeout === 'lose-ban';
  return [t('yourTurn', { action: own.action }), atStake ? t('atStake', { sentence, action: own.action }) : sentence];
}
