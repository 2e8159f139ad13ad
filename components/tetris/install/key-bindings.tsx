'use client';

import { clsx } from 'clsx';
import { RotateCcw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { useFaultWords } from '@/components/site/use-fault-words';
import { Button } from '@/components/ui/button';
import { pressedKeyName } from '@/lib/mod-files/keys';
import { type Control, CONTROLS, DEFAULT_KEYS, type Keys, RESERVED_KEYS } from '@/lib/tetris/install/install-settings';
import type { OwnFiles } from '@/lib/tetris/install/own-files';
import { KeyCap } from './key-cap';
import { KeyClashes } from './key-clashes';
import { useHotkeyReview } from './use-review';

/** Tab still moves the focus, and a modifier waits for the key that it goes with. */
const PASSED_ON = new Set(['Tab', 'Shift', 'Control', 'Alt', 'AltGraph', 'Meta']);

interface KeyBindingsProps {
  keys: Keys;
  ownFiles: OwnFiles;
  /** Never given a clash: a key that is in use swaps places. */
  onChange: (keys: Keys) => void;
}

export function KeyBindings({ keys, ownFiles, onChange }: KeyBindingsProps): ReactNode {
  const t = useTranslations('tetrisInstall.keyBindings');
  const tControl = useTranslations('tetrisInstall.controls');
  const [listening, setListening] = useState<Control>();
  const [note, setNote] = useState<{ text: string; warns?: boolean }>();
  const captured = useRef(false);
  const faultWords = useFaultWords();
  const review = useHotkeyReview(keys, ownFiles.hotkeys);
  const actionOf = (control: Control): string => tControl(`${control}.action`);

  function listen(control: Control | undefined): void {
    setListening(control);
    setNote(control && { text: t('prompt', { action: actionOf(control) }) });
  }

  function capture(control: Control, event: KeyboardEvent): void {
    if (PASSED_ON.has(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    captured.current = true;
    if (event.repeat) return;
    if (event.key === 'Escape') return listen(undefined);
    const key = pressedKeyName(event);
    if (!key) return setNote({ text: t('unknown'), warns: true });
    const reserved = RESERVED_KEYS[key];
    if (reserved) return setNote({ text: t(`reserved.${reserved}`, { key }), warns: true });

    const other = CONTROLS.find((rival) => rival !== control && keys[rival] === key);
    onChange({ ...keys, ...(other && { [other]: keys[control] }), [control]: key });
    setListening(undefined);
    setNote(
      other
        ? { text: t('swapped', { key, other: actionOf(other), otherKey: keys[control] }), warns: true }
        : { text: t('bound', { action: actionOf(control), key }) },
    );
  }

  /** Some browsers click a button when Space comes up, even though its going down was taken. */
  function release(event: KeyboardEvent): void {
    if (captured.current) event.preventDefault();
    captured.current = false;
  }

  function reset(): void {
    onChange(DEFAULT_KEYS);
    setNote({ text: t('wasReset') });
  }

  return (
    <fieldset className="@container min-w-0 space-y-3">
      <legend className="sr-only">{t('legend')}</legend>
      <p className="text-xs text-muted">
        {t('hint')} {ownFiles.hotkeys.length > 0 && t('ownSpeedKey')}
      </p>
      <div className="grid gap-1.5 @sm:grid-cols-2">
        {CONTROLS.map((control) => (
          <button
            key={control}
            type="button"
            aria-label={t('button', { action: actionOf(control), key: keys[control] })}
            aria-pressed={listening === control}
            onClick={(event) => {
              // Safari gives a clicked button no focus, and so no key presses.
              event.currentTarget.focus();
              listen(listening === control ? undefined : control);
            }}
            onKeyDown={(event) => listening === control && capture(control, event)}
            onKeyUp={release}
            onBlur={() => listening === control && listen(undefined)}
            className="flex min-h-10 items-center justify-between gap-2 rounded-sm border border-line-strong px-3 text-left text-sm transition-colors hover:border-gold aria-pressed:border-gold aria-pressed:bg-gold/10"
          >
            {actionOf(control)}{' '}
            {listening === control ? (
              <span className="shrink-0 text-xs font-semibold">{t('listening')}</span>
            ) : (
              <KeyCap>{keys[control]}</KeyCap>
            )}
          </button>
        ))}
      </div>
      <div className="flex items-start justify-between gap-3">
        <p
          aria-live="polite"
          className={clsx('pt-1.5 text-sm', note?.warns ? 'font-medium text-warning' : 'text-muted')}
        >
          {note?.text}
        </p>
        <Button variant="ghost" size="sm" onClick={reset} className="shrink-0">
          <RotateCcw aria-hidden />
          {t('reset')}
        </Button>
      </div>
      {review?.value && <KeyClashes keys={keys} cleared={review.value.cleared} />}
      {ownFiles.hotkeys.length > 1 && review?.problem && (
        <p className="text-sm font-medium text-danger">{faultWords(review.problem)}</p>
      )}
    </fieldset>
  );
}
