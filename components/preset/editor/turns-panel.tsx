import { ArrowLeftRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Panel } from '@/components/ui/panel';
import { changeLane, changeTurn, duplicateTurn, mirrored, moveRun, onPool, removeTurn } from '@/lib/preset/edit-turns';
import type { Preset, Turn } from '@/lib/preset/preset';
import { turnRuns } from '@/lib/preset/turn-runs';
import { TurnStrip } from '../turn-strip';
import { useTurnSource, useTurnWords } from '../use-turn-words';
import { AdviceLine } from './advice-line';
import { withKeys } from './keyed-turns';
import { TurnAdder } from './turn-adder';
import { TurnCard } from './turn-card';
import { TurnLanes } from './turn-lanes';
import { TurnSettings } from './turn-settings';
import type { Advice } from './use-advice';
import type { ChangePreset } from './use-work';

interface TurnsPanelProps {
  preset: Preset;
  /** The pool that new turns choose from. */
  poolId: string;
  advice: Advice[];
  onChange: ChangePreset;
}

export function TurnsPanel({ preset, poolId, advice, onChange }: TurnsPanelProps): ReactNode {
  const t = useTranslations('presets.turns');
  const words = useTurnWords(preset);
  const source = useTurnSource(preset);
  const panel = useRef<HTMLElement>(null);
  const [news, setNews] = useState('');
  const [openKey, setOpenKey] = useState<number>();
  const turns = withKeys(preset.turns);

  const setTurns = (next: Turn[]): void => onChange({ ...preset, turns: next });

  /** For a change that removes the button that was pressed. The focus goes to the turn, or to the nearest left. */
  function keepingFocus(index: number, act: () => void): void {
    flushSync(act);
    const cards = panel.current?.querySelectorAll<HTMLElement>('[data-turn] [aria-expanded]') ?? [];
    (cards[Math.min(index, cards.length - 1)] ?? panel.current?.querySelector('button'))?.focus();
  }

  function grow(next: Turn[]): void {
    setTurns(next);
    setNews(t('addedNews', { count: next.length }));
  }

  function remove(index: number): void {
    keepingFocus(index, () => setTurns(removeTurn(turns, index)));
    setNews(t('removedNews', { number: index + 1 }));
  }

  function move(index: number, rows: number, lanes: number): void {
    const from = turnRuns(turns).findIndex((run) => run.includes(index));
    const moved = moveRun(changeLane(preset, turns, index, lanes), from, from + rows);
    const place = moved.findIndex(({ key }) => key === turns[index]?.key);
    setTurns(moved);
    setNews(t('movedNews', { number: place + 1, lane: moved[place]?.owner ?? 'none' }));
  }

  const swap = turns.length > 0 && (
    <Button size="sm" variant="ghost" onClick={() => setTurns(turns.map(mirrored))}>
      <ArrowLeftRight aria-hidden />
      {t('swap')}
    </Button>
  );

  return (
    <Panel ref={panel} title={t('title')} description={t('description')} actions={swap}>
      <TurnAdder onAdd={(added) => grow([...turns, ...added.map((turn) => onPool(preset, turn, poolId))])} />
      <p role="status" className="sr-only">
        {news}
      </p>
      {turns.length === 0 ? (
        <EmptyState title={t('noneTitle')} className="mt-6">
          {t('none')}
        </EmptyState>
      ) : (
        <>
          <div aria-hidden className="my-5 border-y py-4">
            <TurnStrip turns={turns} small />
          </div>
          <TurnLanes turns={turns} onMove={move}>
            {(turn, index, placing) => {
              const own = advice.filter(({ finding }) => finding.turn === index);
              const open = turn.key === openKey;
              return (
                <TurnCard
                  key={turn.key}
                  turn={turn}
                  index={index}
                  sentence={words(index)}
                  source={source(index)}
                  placing={placing}
                  open={open}
                  refused={own.some(({ finding }) => 'code' in finding)}
                  onToggle={() => setOpenKey(open ? undefined : turn.key)}
                  onMove={(rows, lanes) => move(index, rows, lanes)}
                  onDuplicate={() => grow(duplicateTurn(turns, index))}
                  onRemove={() => remove(index)}
                  advice={own.map((item) => (
                    <AdviceLine
                      key={item.finding.kind}
                      advice={item}
                      onChange={(next) => keepingFocus(index, () => onChange(next))}
                    />
                  ))}
                >
                  <TurnSettings
                    preset={preset}
                    turn={turn}
                    onChange={(change) => setTurns(turns.with(index, changeTurn(preset, turn, change)))}
                  />
                </TurnCard>
              );
            }}
          </TurnLanes>
        </>
      )}
    </Panel>
  );
}
