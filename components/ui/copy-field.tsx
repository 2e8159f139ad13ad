'use client';

import { Check, Copy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { Button } from './button';
import { Field } from './fields';

const CONFIRMATION_MS = 2000;

async function copyFrom(input: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // Browsers offer `navigator.clipboard` only over https and on localhost.
    input.focus();
    input.select();
    return document.execCommand('copy');
  }
}

interface CopyFieldProps {
  label: ReactNode;
  value: string;
  hint?: ReactNode;
  className?: string;
}

export function CopyField({ label, value, hint, className }: CopyFieldProps): ReactNode {
  const t = useTranslations('common.copy');
  const labelId = useId();
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'done' | 'failed'>();

  useEffect(() => {
    if (outcome !== 'done') return;
    const timer = setTimeout(() => setOutcome(undefined), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    if (input.current) setOutcome((await copyFrom(input.current)) ? 'done' : 'failed');
  }

  return (
    <Field
      label={<span id={labelId}>{label}</span>}
      hint={hint}
      error={outcome === 'failed' && t('failed')}
      className={className}
    >
      {(wiring) => (
        <div className="relative flex gap-2">
          <input
            {...wiring}
            ref={input}
            readOnly
            value={value}
            onFocus={(event) => event.target.select()}
            className="control truncate"
          />
          <Button onClick={copy} aria-describedby={labelId} className="min-w-26 shrink-0">
            {outcome === 'done' ? <Check aria-hidden className="text-success" /> : <Copy aria-hidden />}
            {outcome === 'done' ? t('done') : t('action')}
          </Button>
          <span aria-live="polite" className="sr-only">
            {outcome === 'done' && t('done')}
          </span>
        </div>
      )}
    </Field>
  );
}
