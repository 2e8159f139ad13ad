import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CheckboxField, SelectField, TextAreaField, TextField } from '@/components/ui/fields';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { FORMAT_KINDS, hasPlayoffs, isDouble, type Format } from '@/lib/tournament/format';
import { MAX_ADVANCE, MAX_DESCRIPTION_LENGTH, MAX_GROUPS } from '@/lib/tournament/limits';
import type { TournamentDetails } from '@/lib/tournament/tournament-commands';
import { PlayFields } from './play-fields';

interface DetailsFieldsProps {
  value: TournamentDetails;
  onChange: (details: TournamentDetails) => void;
  /** Fixes the format and the size of teams. */
  started?: boolean;
}

export function DetailsFields({ value, onChange, started }: DetailsFieldsProps): ReactNode {
  const t = useTranslations('tournament');
  const { format } = value;
  const setFormat = (change: Partial<Format>): void => onChange({ ...value, format: { ...format, ...change } });
  const count = (field: 'groupCount' | 'advance', max: number): ReactNode => (
    <TextField
      type="number"
      label={t(`details.${field}`)}
      required
      min={1}
      max={max}
      disabled={started}
      defaultValue={format[field]}
      onChange={({ target }) => target.validity.valid && setFormat({ [field]: target.valueAsNumber })}
    />
  );
  const flag = isDouble(format) ? 'finalReset' : 'thirdPlace';
  return (
    <>
      <TextField
        label={t('details.name')}
        required
        maxLength={MAX_NAME_LENGTH}
        value={value.name}
        onChange={({ target }) => onChange({ ...value, name: target.value })}
      />
      <TextAreaField
        label={t('details.description')}
        rows={3}
        maxLength={MAX_DESCRIPTION_LENGTH}
        value={value.description}
        onChange={({ target }) => onChange({ ...value, description: target.value })}
      />
      <SelectField
        label={t('details.format')}
        hint={started && t('details.fixed')}
        disabled={started}
        value={format.kind}
        onChange={({ target }) => setFormat({ kind: target.value as Format['kind'] })}
      >
        {FORMAT_KINDS.map((kind) => (
          <option key={kind} value={kind}>
            {t(`formats.${kind}`)}
          </option>
        ))}
      </SelectField>
      {hasPlayoffs(format) && (
        <div className="grid grid-cols-2 items-end gap-4">
          {count('groupCount', MAX_GROUPS)}
          {count('advance', MAX_ADVANCE)}
        </div>
      )}
      {format.kind !== 'league' && (
        <CheckboxField
          label={t(`details.${flag}`)}
          disabled={started}
          checked={format[flag]}
          onChange={({ target }) => setFormat({ [flag]: target.checked })}
        />
      )}
      <PlayFields value={value} started={started} onChange={(change) => onChange({ ...value, ...change })} />
    </>
  );
}
