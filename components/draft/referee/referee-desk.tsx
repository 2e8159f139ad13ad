import { Gavel, KeyRound, OctagonX, Pause, Play, TimerReset, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { openTurns } from '@/lib/draft/turn-order';
import { SIDES } from '@/lib/preset/preset';
import { useCaptainNames } from '../use-captain-names';
import { Desk, type DeskProps } from './desk';
import { AbortDialog, AddTimeDialog, ReissueDialog, ResumeDialog } from './dialogs';
import { UndoDialog } from './undo-dialog';

const DIALOGS = {
  resume: ResumeDialog,
  time: AddTimeDialog,
  undo: UndoDialog,
  reissue: ReissueDialog,
  abort: AbortDialog,
};

interface RefereeDeskProps extends DeskProps {
  /** The turn for which the referee is choosing among the options. */
  entering: number | undefined;
  onEnter: (turn: number | undefined) => void;
}

export function RefereeDesk({ view, client, live, entering, onEnter }: RefereeDeskProps): ReactNode {
  const t = useTranslations('draft.referee');
  const names = useCaptainNames(view);
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const Dialog = dialog && DIALOGS[dialog];
  const started = view.startedAt !== null;
  const running = view.phase === 'running';

  function pauseOrResume(): void {
    if (running) void client.act({ type: 'pause' });
    else if (SIDES.some((side) => !view.seats[side].present)) setDialog('resume');
    else void client.act({ type: 'resume' });
  }

  return (
    <Desk label={t('label')} live={live}>
      <Button size="sm" variant="primary" onClick={pauseOrResume}>
        {running ? <Pause aria-hidden /> : <Play aria-hidden />}
        {t(running ? 'pause' : started ? 'resume' : 'start')}
      </Button>
      {!running && !view.held && (
        <Button size="sm" title={t('holdHint')} onClick={() => client.act({ type: 'pause' })}>
          <Pause aria-hidden />
          {t('hold')}
        </Button>
      )}
      {view.clockRules.turnSeconds !== null && (
        <Button size="sm" disabled={!started} onClick={() => setDialog('time')}>
          <TimerReset aria-hidden />
          {t('addTime')}
        </Button>
      )}
      <Button size="sm" disabled={view.events.length === 0} onClick={() => setDialog('undo')}>
        <Undo2 aria-hidden />
        {t('undo')}
      </Button>
      {started &&
        openTurns(view).map(
          ({ index, executor }) =>
            executor !== 'none' && (
              <Button
                key={executor}
                size="sm"
                aria-pressed={entering === index}
                onClick={() => onEnter(entering === index ? undefined : index)}
                className="max-w-52 aria-pressed:border-gold aria-pressed:bg-gold/20"
              >
                <Gavel aria-hidden />
                <span className="truncate">{t('enter', { name: names[executor] })}</span>
              </Button>
            ),
        )}
      <span className="flex-1" />
      {view.seating !== 'managed' && (
        <Button size="sm" variant="ghost" onClick={() => setDialog('reissue')}>
          <KeyRound aria-hidden />
          {t('seats')}
        </Button>
      )}
      <Button size="sm" variant="ghost" onClick={() => setDialog('abort')}>
        <OctagonX aria-hidden />
        {t('abort')}
      </Button>
      {Dialog && <Dialog view={view} client={client} onClose={() => setDialog(undefined)} />}
    </Desk>
  );
}
