import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TextField } from '@/components/ui/fields';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { splitMembers } from '@/lib/tournament/entrant-list';
import type { EntrantInput } from '@/lib/tournament/tournament-commands';

interface EntrantFieldsProps {
  value: EntrantInput;
  teamSize: number;
  onChange: (entrant: EntrantInput) => void;
  /** Left out where the entrant signs itself up. */
  withAccount?: boolean;
}

export function EntrantFields({ value, teamSize, onChange, withAccount }: EntrantFieldsProps): ReactNode {
  const t = useTranslations('tournament.entrants');
  return (
    <>
      <TextField
        label={t('name', { teamSize })}
        required
        maxLength={MAX_NAME_LENGTH}
        value={value.name}
        onChange={({ target }) => onChange({ ...value, name: target.value })}
      />
      {teamSize > 1 && (
        <TextField
          label={t('members')}
          hint={t('membersHint')}
          defaultValue={value.members.join(', ')}
          onChange={({ target }) => onChange({ ...value, members: splitMembers(target.value) })}
        />
      )}
      {withAccount && (
        <TextField
          label={t('account')}
          hint={t('accountHint')}
          value={value.account}
          onChange={({ target }) => onChange({ ...value, account: target.value })}
        />
      )}
    </>
  );
}
