import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CheckboxField, SelectField } from '@/components/ui/fields';
import { MAPS } from '@/lib/catalog/maps';
import { MAX_BEST_OF } from '@/lib/tournament/limits';
import type { PresetOption, RulesForm } from '@/lib/tournament/preset-option';
import { DRAFT_KINDS } from '@/lib/tournament/rules';
import { PresetPicker } from './preset-picker';

const LENGTHS = Array.from({ length: (MAX_BEST_OF + 1) / 2 }, (_, index) => index * 2 + 1);

interface RulesFieldsProps {
  value: RulesForm;
  presets: PresetOption[];
  onChange: (rules: RulesForm) => void;
}

export function RulesFields({ value, presets, onChange }: RulesFieldsProps): ReactNode {
  const t = useTranslations('tournament.rules');
  return (
    <>
      <div className="grid grid-cols-[6rem_1fr] gap-4">
        <SelectField
          label={t('bestOf')}
          value={value.bestOf}
          onChange={({ target }) => onChange({ ...value, bestOf: Number(target.value) })}
        >
          {LENGTHS.map((games) => (
            <option key={games}>{games}</option>
          ))}
        </SelectField>
        <SelectField
          label={t('firstMap')}
          value={value.firstMap ?? ''}
          onChange={({ target }) => onChange({ ...value, firstMap: target.value || null })}
        >
          <option value="">{t('noFirstMap')}</option>
          {MAPS.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      </div>
      <CheckboxField
        label={t('playAll')}
        checked={value.playAll}
        onChange={({ target }) => onChange({ ...value, playAll: target.checked })}
      />
      {DRAFT_KINDS.map((kind) => (
        <PresetPicker
          key={kind}
          kind={kind}
          value={value.presets[kind]}
          presets={presets}
          onChange={(preset) => onChange({ ...value, presets: { ...value.presets, [kind]: preset } })}
        />
      ))}
    </>
  );
}
