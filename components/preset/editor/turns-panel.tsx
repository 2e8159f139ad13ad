import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import { Panel } from '@/components/ui/panel';
import { changeTurn, duplicateTurn, moveTurn, onPool, removeTurn } from '@/lib/preset/edit-turns';
import type { Preset, Turn } from '@/lib/preset/preset';
import type { Problem, Warning } from '@/lib/preset/problem';
import { TurnStrip } from '../turn-strip';
import { useTurnWords } from '../use-turn-words';
import { withKeys } from './keyed-turns';
import { TurnAdder } from './turn-adder';
import { TurnRow, type TurnCommand } from './turn-row';
import { TurnSettings } from './turn-settings';

interface TurnsPanelProps {
  preset: Preset;
  /** The pool that new turns choose from. */
  poolId: string;
  findings: (Problem | Warning)[];
  onChange: (preset: Preset) => void;
}

export function TurnsPanel({ preset, poolId, findings, onChange }: TurnsPanelProps): ReactNode {
  const t = useTranslations('presets.turns');
  const words = useTurnWords(preset);
  const list = useRef<HTMLOListElement>(null);
  const [news, setNews] = useState('');
  const turns = withKeys(preset.turns);

  const setTurns = (next: Turn[]): void => onChange({ ...preset, turns: withKeys(next) });

  function grow(next: Turn[]): void {
    setTurns(next);
    setNews(t('addedNews', { count: next.length }));
  }

  function run(command: TurnCommand, index: number): void {
    if (command === 'duplicate') return grow(duplicateTurn(turns, index));
    if (command === 'remove') {
      const rows = list.current?.children;
      (rows?.[index + 1] ?? rows?.[index - 1])?.querySelector('button')?.focus();
      setTurns(removeTurn(turns, index));
      return setNews(t('removedNews', { number: index + 1 }));
    }
    const moved = moveTurn(turns, index, command === 'up' ? -1 : 1);
    setTurns(moved);
    setNews(t('movedNews', { number: moved.findIndex(({ key }) => key === turns[index]?.key) + 1 }));
  }

  return (
    <Panel title={t('title')} description={t('description')}>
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
            <TurnStrip turns={turns} />
          </div>
          <ol ref={list} aria-label={t('list')}>
            {turns.map((turn, index) => (
              <TurnRow
                key={turn.key}
                turn={turn}
                number={index + 1}
                last={index === turns.length - 1}
                sentence={words(index)}
                findings={findings.filter((finding) => finding.turn === index)}
                onCommand={(command) => run(command, index)}
              >
                <TurnSettings
                  preset={preset}
                  turn={turn}
                  onChange={(change) => setTurns(turns.with(index, changeTurn(preset, turn, change)))}
                />
              </TurnRow>
            ))}
          </ol>
        </>
      )}
    </Panel>
  );
}
