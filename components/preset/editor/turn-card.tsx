import { clsx } from 'clsx';
import {
  ArrowDown,
  ArrowLeftRight,
  ArrowUp,
  Copy,
  Dices,
  EyeOff,
  GripVertical,
  type LucideIcon,
  Trash2,
} from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { Button } from '@/components/ui/button';
import { isChoiceAction, type Turn } from '@/lib/preset/preset';
import { ACTION_LOOK } from '../action-look';
import type { Placing } from './turn-lanes';

const LANE_LOOK = {
  host: 'col-[1/7] border-l-host sm:col-[1/5]',
  none: 'col-[4/10] border-l-neutral sm:col-[5/9]',
  guest: 'col-[7/13] border-l-guest sm:col-[9/13]',
};

/** Rows and lanes to move by. */
const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface TurnCardProps {
  turn: Turn;
  index: number;
  sentence: string;
  /** The pool and categories, where they are worth saying. */
  source: string;
  placing: Placing;
  open: boolean;
  refused: boolean;
  advice: ReactNode[];
  onToggle: () => void;
  onMove: (rows: number, lanes: number) => void;
  onDuplicate: () => void;
  onRemove: () => void;
  /** The settings, shown once the card is opened. */
  children: ReactNode;
}

/** A turn in its lane. Its problems and its settings take the whole width below. */
export function TurnCard(props: TurnCardProps): ReactNode {
  const { turn, index, sentence, source, placing, open, refused, advice, onMove } = props;
  const t = useTranslations('presets.turns');
  const rules = useTranslations('rules');
  const adviceId = useId();
  const number = index + 1;
  const { action, owner, executor, exclusivity, hidden } = turn;
  const { Icon, colour } = ACTION_LOOK[action];
  const details = [
    (action === 'pick' || action === 'ban') && exclusivity !== 'global' && t(`exclusivities.${exclusivity}`),
    isChoiceAction(action) && source,
  ].filter(Boolean);

  function takeArrow(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    onMove(...step);
  }

  function command(name: 'up' | 'down' | 'duplicate' | 'remove', Mark: LucideIcon, act: () => void): ReactNode {
    const label = t(name, { number });
    return (
      <Button size="icon" variant="ghost" aria-label={label} title={label} onClick={act} className="max-w-7">
        <Mark aria-hidden />
      </Button>
    );
  }

  return (
    <div role="group" aria-label={t('number', { number })} className="contents">
      <div
        data-turn={index}
        className={clsx(
          'flex min-w-0 flex-wrap items-center justify-end rounded-sm border border-l-3 bg-panel',
          LANE_LOOK[owner],
          placing.abreast && 'row-start-1',
          refused ? 'border-y-danger border-r-danger' : open && 'border-y-gold border-r-gold',
        )}
      >
        <button
          type="button"
          aria-label={t('move', { number })}
          aria-describedby={placing.gripHintId}
          title={t('gripHint')}
          {...placing.gripListeners}
          onKeyDown={takeArrow}
          className="grid w-7 shrink-0 cursor-grab! touch-none place-items-center self-stretch text-muted hover:text-ink"
        >
          <GripVertical aria-hidden className="size-4" />
        </button>
        <button
          type="button"
          aria-label={t('open', { number, name: rules(`action.${action}`), sentence })}
          aria-expanded={open}
          aria-describedby={advice.length > 0 ? adviceId : undefined}
          data-problem={refused || undefined}
          title={sentence}
          onClick={props.onToggle}
          className="min-h-10 min-w-0 flex-1 basis-20 py-1 pr-1 text-left text-sm hover:text-gold"
        >
          <span className="flex items-center gap-1.5 [&>svg]:size-3.5 [&>svg]:shrink-0">
            <span className="shrink-0 text-muted tabular-nums">{number}</span>
            <Icon aria-hidden className={colour} strokeWidth={2.5} />
            <span className="min-w-0 leading-4 font-semibold">{rules(`action.${action}`)}</span>
            {hidden && <EyeOff aria-hidden />}
            {isChoiceAction(action) && executor === 'none' && <Dices aria-hidden />}
            {executor !== 'none' && executor !== owner && <ArrowLeftRight aria-hidden />}
          </span>
          {details.length > 0 && <span className="block truncate text-xs text-muted">{details.join(' · ')}</span>}
        </button>
        <div className={clsx('flex', !open && 'max-sm:hidden')}>
          {command('duplicate', Copy, props.onDuplicate)}
          {command('remove', Trash2, props.onRemove)}
        </div>
      </div>
      {advice.length > 0 && (
        <div id={adviceId} className="col-span-full space-y-1">
          {advice}
        </div>
      )}
      {open && (
        <div className="col-span-full rounded-sm border border-gold/60 bg-panel shadow-panel">
          <div className="flex items-center gap-1 py-1.5 pr-2 pl-3">
            <p className="min-w-0 flex-1 text-sm text-muted">{t('sentence', { number, sentence })}</p>
            {command('up', ArrowUp, () => onMove(-1, 0))}
            {command('down', ArrowDown, () => onMove(1, 0))}
          </div>
          {props.children}
        </div>
      )}
    </div>
  );
}
