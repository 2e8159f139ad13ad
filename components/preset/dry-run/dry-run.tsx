'use client';

import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight, Dices, FastForward, RotateCcw, StepForward } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from '@/components/ui/button';
import { viewAfter, type Move } from '@/lib/draft/replay';
import { chooserOf, type Viewer } from '@/lib/draft/secrets';
import type { Preset } from '@/lib/preset/preset';
import { firstAmong, moveFor, openAfter, playOn, stuckAmong } from '@/lib/preset/stuck/walk';
import { Segments } from '../editor/segments';
import { TurnStrip } from '../turn-strip';
import { useTurnWords } from '../use-turn-words';
import { Board } from './board';
import { OptionGrid } from './option-grid';
import { useTimeline } from './use-timeline';

interface DryRunProps {
  /** One that has passed `checkPreset`. */
  preset: Preset;
  /** Moves to begin with, which can be stepped through. A new array begins again. */
  moves?: Move[];
}

const VIEWS = ['chooser', 'host', 'guest', 'spectator'] as const;

const drawOne = (legal: string[]): string | undefined => legal[Math.floor(Math.random() * legal.length)];

/** Both sides and the server played in place, by the real rules and without a clock. */
export function DryRun({ preset, moves }: DryRunProps): ReactNode {
  const t = useTranslations('dryRun');
  const turnWords = useTurnWords(preset);
  const { played, length, goTo, play } = useTimeline(preset, moves);
  const [shownAs, showAs] = useState<(typeof VIEWS)[number]>('chooser');
  const [preferred, prefer] = useState<number>();
  const status = useRef<HTMLDivElement>(null);

  const open = openAfter(preset, played);
  const stuck = stuckAmong(open);
  const ready = open.filter((candidate) => candidate === stuck || candidate.legal?.length !== 0);
  const active = ready.find(({ turn }) => turn.index === preferred) ?? firstAmong(open);
  const waiting = stuck ? undefined : open.find(({ legal }) => legal?.length === 0);
  const empty = active?.legal?.length === 0;
  const chooser: Viewer = active ? chooserOf(active.turn) : 'spectator';
  const step = !active || active.legal?.length ? 'random' : empty ? 'skip' : 'continue';

  function choose(turn: number, option: string): void {
    play([...played, { turn, option }]);
    // The option may leave the grid, and would take the keyboard's place with it.
    status.current?.focus({ preventScroll: true });
  }

  return (
    <div role="group" aria-label={t('label')} className="@container flex min-w-0 flex-col gap-3">
      <TurnStrip
        small
        turns={preset.turns}
        open={open.map(({ turn }) => turn.index)}
        done={played.map(({ turn }) => turn)}
      />
      <div className="grid items-center gap-x-3 gap-y-1 @sm:grid-cols-[auto_1fr]">
        <span aria-hidden className="eyebrow">
          {t('view.label')}
        </span>
        <Segments
          label={t('view.label')}
          segments={VIEWS.map((value) => ({ value, label: t(`view.${value}`) }))}
          value={shownAs}
          onChange={showAs}
        />
      </div>
      <Board view={viewAfter(preset, played, shownAs === 'chooser' ? chooser : shownAs)} />
      <div
        className={clsx(
          'flex flex-wrap items-start gap-x-4 gap-y-2 rounded-sm border-l-2 px-3 py-2',
          empty ? 'border-danger bg-danger/8' : 'border-gold bg-raised',
        )}
      >
        {/* Before the words, whose length varies, so that a button stays under the finger from step to step. */}
        <div className="flex flex-wrap items-center gap-1.5">
          <IconButton label={t('controls.restart')} off={played.length === 0} onClick={() => goTo(0)}>
            <RotateCcw aria-hidden />
          </IconButton>
          <IconButton label={t('controls.back')} off={played.length === 0} onClick={() => goTo(played.length - 1)}>
            <ChevronLeft aria-hidden />
          </IconButton>
          <IconButton
            label={t('controls.forward')}
            off={played.length === length}
            onClick={() => goTo(played.length + 1)}
          >
            <ChevronRight aria-hidden />
          </IconButton>
          <IconButton label={t('controls.playOn')} off={!active} onClick={() => play(playOn(preset, played, drawOne))}>
            <FastForward aria-hidden />
          </IconButton>
          <Button
            size="sm"
            variant={step === 'random' ? 'secondary' : 'primary'}
            className="h-9 min-w-26"
            aria-disabled={!active}
            onClick={() => active && play([...played, moveFor(active, drawOne)])}
          >
            {step === 'random' ? <Dices aria-hidden /> : <StepForward aria-hidden />}
            {t(`controls.${step}`)}
          </Button>
        </div>
        <div ref={status} role="status" tabIndex={-1} className="min-w-0 grow basis-56 text-sm outline-none">
          <p className={clsx('font-bold', empty && 'text-danger')}>
            {active
              ? t(empty ? 'stuck' : 'turn', { turn: active.turn.index + 1, turns: preset.turns.length })
              : t('finished')}
          </p>
          <p>{active ? t('verdict.sentence', { sentence: turnWords(active.turn.index) }) : t('finishedDetail')}</p>
          {empty && <p className="text-muted">{t('stuckDetail')}</p>}
          {waiting && <p className="text-muted">{t('waits', { turn: waiting.turn.index + 1 })}</p>}
        </div>
      </div>
      {active && ready.length > 1 && (
        <Segments
          label={t('pair')}
          segments={ready.map(({ turn }) => ({
            value: String(turn.index),
            label: t('pairTurn', { executor: turn.executor }),
          }))}
          value={String(active.turn.index)}
          onChange={(index) => prefer(Number(index))}
        />
      )}
      {active?.legal && (
        <OptionGrid
          view={viewAfter(preset, played, chooser)}
          turn={active.turn}
          onChoose={(option) => choose(active.turn.index, option)}
        />
      )}
    </div>
  );
}

interface IconButtonProps {
  label: string;
  /** Not `disabled`, which would drop the keyboard's focus at either end of the draft. */
  off: boolean;
  onClick: () => void;
  children: ReactNode;
}

function IconButton({ label, off, onClick, children }: IconButtonProps): ReactNode {
  return (
    <Button size="icon" aria-label={label} title={label} aria-disabled={off} onClick={off ? undefined : onClick}>
      {children}
    </Button>
  );
}
