import { useTranslations } from 'next-intl';
import { type ReactNode, use, useState } from 'react';
import { SelectField } from '@/components/ui/fields';
import { setPoolOptions } from '@/lib/preset/edit-options';
import type { Pool, Preset } from '@/lib/preset/preset';
import { CatalogPicker } from './catalog-picker';
import { OptionAdder } from './option-adder';
import { OptionList } from './option-list';
import { OptionSetsContext } from './option-sets-context';
import { type OptionSource, sourceOf } from './option-source';
import { Segments } from './segments';
import type { ChangePreset } from './use-work';

const TABS = ['civilisations', 'maps', 'custom'] as const;

export interface PoolProps {
  preset: Preset;
  pool: Pool;
  onChange: ChangePreset;
}

/** One pool's options: ticked in a built-in set, or pasted and edited in the custom list. */
export function PoolOptions({ linked, ...props }: PoolProps & { linked?: OptionSource }): ReactNode {
  const { preset, pool, onChange } = props;
  const t = useTranslations('presets.options');
  const allSets = use(OptionSetsContext);
  const [{ set, custom }, setSource] = useState(() => linked ?? sourceOf(pool, allSets));

  function openTab(tab: (typeof TABS)[number]): void {
    const sets = allSets.filter(({ kind }) => kind === tab);
    setSource({ set: sets.find(({ game }) => game === set.game) ?? sets[0] ?? set, custom: tab === 'custom' });
  }

  const sets = allSets.filter(({ kind }) => kind === set.kind);
  return (
    <div className="space-y-3">
      <Segments
        label={t('source')}
        segments={TABS.map((value) => ({ value, label: t(value) }))}
        value={custom ? 'custom' : set.kind}
        onChange={openTab}
      />
      {!custom && (
        <CatalogPicker
          key={set.kind}
          set={set}
          chosen={pool.options}
          elsewhere={
            new Set(preset.pools.flatMap((other) => (other === pool ? [] : other.options.map(({ id }) => id))))
          }
          onChange={(options) => onChange(setPoolOptions(preset, pool.id, options))}
          onCustomise={() => openTab('custom')}
        >
          <SelectField
            label={t('game')}
            hideLabel
            value={set.id}
            onChange={({ target }) => setSource({ set: sets[target.selectedIndex] ?? set, custom: false })}
            className="grow basis-48"
          >
            {sets.map(({ id, game }) => (
              <option key={id} value={id}>
                {t(`games.${game}`)}
              </option>
            ))}
          </SelectField>
        </CatalogPicker>
      )}
      {/* What was typed is kept while another tab is open, but the long list is not drawn. */}
      <div hidden={!custom} className="space-y-4">
        <OptionAdder set={set} {...props} />
        {custom && pool.options.length > 0 && <OptionList {...props} />}
      </div>
    </div>
  );
}
