import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { CheckboxField, SelectField } from '@/components/ui/fields';
import { categoriesIn } from '@/lib/preset/edit-options';
import {
  CHOICE_ACTIONS,
  CONTROL_ACTIONS,
  EXCLUSIVITIES,
  isChoiceAction,
  SIDES,
  type Party,
  type Preset,
  type Turn,
} from '@/lib/preset/preset';
import { useCategoryLabel } from '../use-turn-words';

const PARTIES: Party[] = [...SIDES, 'none'];

type Setting = 'action' | 'owner' | 'executor' | 'exclusivity' | 'poolId';

interface TurnSettingsProps {
  preset: Preset;
  turn: Turn;
  onChange: (change: Partial<Turn>) => void;
}

export function TurnSettings({ preset, turn, onChange }: TurnSettingsProps): ReactNode {
  const t = useTranslations('presets.turns');
  const rules = useTranslations('rules');
  const categoryLabel = useCategoryLabel();
  const offered = categoriesIn(preset.pools.find(({ id }) => id === turn.poolId)?.options ?? []);
  const categories = [...new Set([...offered, ...turn.categories])];
  const choice = isChoiceAction(turn.action);

  function select<Key extends Setting>(
    key: Key,
    values: readonly Turn[Key][],
    labelOf: (value: Turn[Key]) => string | undefined,
  ): ReactNode {
    return (
      <SelectField
        label={t<Setting>(key)}
        value={turn[key]}
        onChange={(event) => onChange({ [key]: event.target.value })}
      >
        {values.map((value) => (
          <option key={value} value={value}>
            {labelOf(value)}
          </option>
        ))}
      </SelectField>
    );
  }

  function setCategory(category: string, listed: boolean): void {
    onChange({
      categories: listed ? [...turn.categories, category] : turn.categories.filter((other) => other !== category),
    });
  }

  return (
    <div className="space-y-4 border-t p-3">
      <div className="grid grid-cols-2 gap-3 xl:grid-cols-4">
        {select('action', [...CHOICE_ACTIONS, ...CONTROL_ACTIONS], (action) => rules(`action.${action}`))}
        {choice && select('owner', PARTIES, (party) => (party === 'none' ? t('nobody') : rules(`party.${party}`)))}
        {choice && select('executor', PARTIES, (party) => (party === 'none' ? t('random') : rules(`party.${party}`)))}
        {(turn.action === 'pick' || turn.action === 'ban') &&
          select('exclusivity', EXCLUSIVITIES, (value) => t(`exclusivities.${value}`))}
        {choice &&
          preset.pools.length > 1 &&
          select(
            'poolId',
            preset.pools.map(({ id }) => id),
            (id) => preset.pools.find((pool) => pool.id === id)?.name,
          )}
      </div>
      {choice && turn.owner !== 'none' && (
        <div className="flex flex-wrap gap-x-6 gap-y-2">
          <CheckboxField
            label={t('hidden')}
            checked={turn.hidden}
            onChange={(event) => onChange({ hidden: event.target.checked })}
          />
          <CheckboxField
            label={t('parallel')}
            checked={turn.parallel}
            onChange={(event) => onChange({ parallel: event.target.checked })}
          />
        </div>
      )}
      {choice && categories.length > 0 && (categories.length > 1 || turn.categories.length === 0) && (
        <fieldset className="min-w-0">
          <legend className="mb-1.5 text-sm font-semibold">{t('categories')}</legend>
          <div className="flex flex-wrap gap-x-6 gap-y-2">
            {categories.map((category) => (
              <CheckboxField
                key={category}
                label={categoryLabel(category)}
                checked={turn.categories.includes(category)}
                onChange={(event) => setCategory(category, event.target.checked)}
              />
            ))}
            <Button size="sm" variant="ghost" className="-my-1" onClick={() => onChange({ categories: offered })}>
              {t('allCategories')}
            </Button>
          </div>
        </fieldset>
      )}
    </div>
  );
}
