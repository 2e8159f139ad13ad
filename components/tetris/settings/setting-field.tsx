import { useMessages, useTranslations } from 'next-intl';
import type { ChangeEvent, ReactNode } from 'react';
import { CheckboxField, SelectField, TextField } from '@/components/ui/fields';
import { GARBAGE_HEADROOM, MAX_TITLE_LENGTH, SETTING_CHOICES, SETTING_RANGES } from '@/lib/tetris/settings';
import type { SettingsForm } from './use-settings-form';

type NumberName = keyof typeof SETTING_RANGES;
type ChoiceName = keyof typeof SETTING_CHOICES;
export type FieldName = NumberName | ChoiceName | 'hold' | 'ghost' | 'sounds' | 'title';

const isNumber = (name: string): name is NumberName => name in SETTING_RANGES;
const isChoice = (name: string): name is ChoiceName => name in SETTING_CHOICES;

/** The control that suits a setting, with its label, hint and error. */
export function SettingField({ name, form }: { name: FieldName; form: SettingsForm }): ReactNode {
  const t = useTranslations('tetris.fields');
  const messages = useMessages();
  const value = form.values[name];
  const problem = form.problems.find(({ field }) => field === name);
  const label = t(`${name}.label`);
  const text = {
    name,
    label,
    value: String(value ?? ''),
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement>) => form.change({ [name]: event.target.value }),
  };

  if (isNumber(name)) {
    const range = rangeOf(name, form);
    const optional = name === 'seed' || name === 'lockDelay';
    return (
      <TextField
        {...text}
        inputMode="numeric"
        autoComplete="off"
        maxLength={20}
        placeholder={optional ? t(`${name}.empty`) : undefined}
        hint={t(`${name}.hint`, range)}
        error={problem && t('outOfRange', { field: label, ...range })}
      />
    );
  }
  if (isChoice(name)) {
    // A full stop would split a message's key.
    const keyOf = (choice: unknown): string => String(choice).replace('.', '_');
    const names: Record<string, string> = messages.tetris.fields[name].choices;
    return (
      <SelectField {...text} hint={t(`${name}.hint`, { choice: keyOf(value) })}>
        {SETTING_CHOICES[name].map((choice) => (
          <option key={choice} value={choice}>
            {names[keyOf(choice)]}
          </option>
        ))}
      </SelectField>
    );
  }
  if (name === 'title') {
    const error = problem && t('title.tooLong', { max: MAX_TITLE_LENGTH });
    return <TextField {...text} autoComplete="off" hint={t('title.hint')} error={error} className="col-span-full" />;
  }
  return (
    <CheckboxField
      name={name}
      label={label}
      hint={t(`${name}.hint`)}
      checked={value === true}
      onChange={(event) => form.change({ [name]: event.target.checked })}
    />
  );
}

function rangeOf(name: NumberName, { values }: SettingsForm): { min: number; max: number } {
  const { min, max } = SETTING_RANGES[name];
  const height = Number(values.boardHeight);
  const limited = name === 'garbageRows' && values.mode === 'dig' && height >= SETTING_RANGES.boardHeight.min;
  return { min, max: limited ? Math.min(max, height - GARBAGE_HEADROOM) : max };
}
