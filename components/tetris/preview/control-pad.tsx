import { clsx } from 'clsx';
import { Archive, ArrowDown, ArrowDownToLine, ArrowLeft, ArrowRight, Flag, RotateCcw, RotateCw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type PointerEvent, type ReactNode, useEffect, useRef } from 'react';
import type { Keys } from '@/lib/tetris/install/install-settings';
import type { Action } from '@/lib/tetris/layout';

/** Holding any other key down would spend piece after piece. */
export const REPEATING: readonly Action[] = ['left', 'right', 'softDrop'];
const REPEAT = { afterMs: 260, everyMs: 60 };

const ARROWS: Partial<Record<string, string>> = { Left: '←', Right: '→', Up: '↑', Down: '↓' };

/** On a phone, the left thumb moves and the right one turns and drops. */
const BUTTONS = [
  { action: 'left', Icon: ArrowLeft, place: 'max-sm:order-1' },
  { action: 'right', Icon: ArrowRight, place: 'max-sm:order-2' },
  { action: 'anticlockwise', Icon: RotateCcw, place: 'max-sm:order-3' },
  { action: 'clockwise', Icon: RotateCw, place: 'max-sm:order-4' },
  { action: 'softDrop', Icon: ArrowDown, place: 'max-sm:order-6' },
  { action: 'hardDrop', Icon: ArrowDownToLine, place: 'max-sm:order-8' },
  { action: 'hold', Icon: Archive, place: 'max-sm:order-7' },
  { action: 'newGame', Icon: Flag, place: 'max-sm:order-5' },
] as const;

interface ControlPadProps {
  keys: Keys;
  disabled: boolean;
  onPress: (action: Action) => void;
}

/** Buttons for touch, and the legend of the keys. */
export function ControlPad({ keys, disabled, onPress }: ControlPadProps): ReactNode {
  const t = useTranslations('tetris.preview');
  const repeat = useRef<ReturnType<typeof setTimeout>>(undefined);
  const release = (): void => clearTimeout(repeat.current);
  useEffect(() => release, [disabled]);

  function hold(action: Action, delayMs: number): void {
    onPress(action);
    if (REPEATING.includes(action)) repeat.current = setTimeout(() => hold(action, REPEAT.everyMs), delayMs);
  }

  function touch(event: PointerEvent, action: Action): void {
    release();
    if (event.button === 0) hold(action, REPEAT.afterMs);
  }

  return (
    <div role="group" aria-label={t('controls')} className="grid grid-cols-4 gap-1.5 sm:grid-cols-8">
      {BUTTONS.map(({ action, Icon, place }) => (
        <button
          key={action}
          type="button"
          aria-disabled={disabled || undefined}
          onPointerDown={(event) => touch(event, action)}
          onPointerUp={release}
          onPointerLeave={release}
          onPointerCancel={release}
          onContextMenu={(event) => event.preventDefault()}
          // A click with no pointer behind it comes from a keyboard or a screen reader.
          onClick={(event) => event.detail === 0 && onPress(action)}
          className={clsx(
            'flex min-h-14 min-w-0 flex-col items-center justify-center gap-0.5 rounded-sm border border-b-2 px-0.5 py-1',
            'border-line-strong/70 bg-raised text-xs font-semibold select-none active:border-gold active:text-gold',
            disabled ? 'text-muted' : 'touch-none',
            place,
          )}
        >
          <Icon aria-hidden className="size-4 pointer-coarse:size-5" />
          {t(`actions.${action}`)}
          <kbd className="max-w-full truncate font-sans text-[0.6875rem] font-normal text-muted pointer-coarse:hidden">
            {ARROWS[keys[action]] ?? keys[action]}
          </kbd>
        </button>
      ))}
    </div>
  );
}
