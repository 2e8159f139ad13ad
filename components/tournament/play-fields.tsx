import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CheckboxField, SelectField } from '@/components/ui/fields';
import { MAX_TEAM_SIZE } from '@/lib/tournament/limits';
import { HOST_RULES, type HostRule } from '@/lib/tournament/rules';
import type { TournamentDetails } from '@/lib/tournament/tournament-commands';

export type Play = Pick<TournamentDetails, 'teamSize' | 'hostRule' | 'listed'>;

interface PlayFieldsProps {
  value: Play;
  onChange: (change: Partial<Play>) => void;
  started?: boolean;
  /** For a match on its own, which has a first side in place of a better seed. */
  standalone?: boolean;
}

export function PlayFields({ value, onChange, started, standalone }: PlayFieldsProps): ReactNode {
  const t = useTranslations('tournament.details');
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <SelectField
          label={t('teamSize')}
          disabled={started}
          value={value.teamSize}
          onChange={({ target }) => onChange({ teamSize: Number(target.value) })}
        >
          {Array.from({ length: MAX_TEAM_SIZE }, (_, index) => (
            <option key={index} value={index + 1}>
              {t('teamSizeOption', { size: index + 1 })}
            </option>
          ))}
        </SelectField>
        <SelectField
          label={t('hostRule')}
          value={value.hostRule}
          onChange={({ target }) => onChange({ hostRule: target.value as HostRule })}
        >
          {HOST_RULES.map((rule) => (
            <option key={rule} value={rule}>
              {t(standalone ? 'hostOptionAlone' : 'hostOption', { rule })}
            </option>
          ))}
        </SelectField>
      </div>
      <CheckboxField
        label={t('listed')}
        hint={t('listedHint')}
        checked={value.listed}
        onChange={({ target }) => onChange({ listed: target.checked })}
      />
    </>
  );
}
