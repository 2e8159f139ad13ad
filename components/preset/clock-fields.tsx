'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { CheckboxField, SelectField, TextField } from '@/components/ui/fields';
import { type ClockRules, DEFAULT_CLOCK, MAX_CLOCK_SECONDS, MIN_TURN_SECONDS, TIMEOUT_RULES } from '@/lib/preset/clock';

interface SecondsProps {
  label: string;
  hint?: string;
  min: number;
  value: number;
  onChange: (seconds: number) => void;
}

/** Passes on only numbers in range, yet lets "1" stand in the box on the way to "15". */
function SecondsField({ label, hint, min, value, onChange }: SecondsProps): ReactNode {
  const t = useTranslations('clock');
  const [typed, setTyped] = useState<string | null>(null);
  const fits = (text: string): boolean =>
    /^\d+$/.test(text) && Number(text) >= min && Number(text) <= MAX_CLOCK_SECONDS;

  return (
    <TextField
      type="number"
      inputMode="numeric"
      required
      label={label}
      hint={hint}
      error={typed !== null && !fits(typed) ? t('range', { min, max: MAX_CLOCK_SECONDS, value }) : undefined}
      min={min}
      max={MAX_CLOCK_SECONDS}
      value={typed ?? value}
      onChange={({ target }) => {
        setTyped(target.value);
        if (fits(target.value)) onChange(Number(target.value));
      }}
      onBlur={() => setTyped((text) => (text === null || fits(text) ? null : text))}
    />
  );
}

interface Props {
  value: ClockRules;
  /** Given only valid rules. */
  onChange: (clock: ClockRules) => void;
}

export function ClockFields({ value, onChange }: Props): ReactNode {
  const t = useTranslations('clock');
  const change = (part: Partial<ClockRules>): void => onChange({ ...value, ...part });

  return (
    <div className="@container space-y-4">
      <CheckboxField
        label={t('timed')}
        checked={value.turnSeconds !== null}
        onChange={({ target }) => change({ turnSeconds: target.checked ? DEFAULT_CLOCK.turnSeconds : null })}
      />
      {value.turnSeconds !== null && (
        <div className="grid gap-4 @sm:grid-cols-2">
          <SecondsField
            label={t('turnSeconds')}
            min={MIN_TURN_SECONDS}
            value={value.turnSeconds}
            onChange={(turnSeconds) => change({ turnSeconds })}
          />
          <SecondsField
            label={t('reserveSeconds')}
            hint={t('reserveHint')}
            min={0}
            value={value.reserveSeconds}
            onChange={(reserveSeconds) => change({ reserveSeconds })}
          />
          <SelectField
            className="@sm:col-span-2"
            label={t('onTimeout')}
            value={value.onTimeout}
            onChange={({ target }) => change({ onTimeout: TIMEOUT_RULES.find((rule) => rule === target.value) })}
          >
            {TIMEOUT_RULES.map((rule) => (
              <option key={rule} value={rule}>
                {t(`timeoutRules.${rule}`)}
              </option>
            ))}
          </SelectField>
        </div>
      )}
      <CheckboxField
        label={t('pauseOnDisconnect')}
        checked={value.pauseOnDisconnect}
        onChange={({ target }) => change({ pauseOnDisconnect: target.checked })}
      />
    </div>
  );
}
