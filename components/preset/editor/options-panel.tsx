import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { Panel } from '@/components/ui/panel';
import { CIVILISATIONS, RANKED_CIVILISATIONS } from '@/lib/catalog/civilisations';
import { MAPS } from '@/lib/catalog/maps';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { newPool, removePool, setPoolOptions } from '@/lib/preset/edit-options';
import { isChoiceTurn, type Option, type Pool, type Preset } from '@/lib/preset/preset';
import { CatalogPicker } from './catalog-picker';
import { CustomList } from './custom-list';
import { Segments } from './segments';

const SOURCES = ['civilisations', 'maps', 'custom'] as const;
type Source = (typeof SOURCES)[number];

function sourceOf({ options }: Pool): Source {
  const within = (catalog: readonly Option[]): boolean =>
    options.every(({ id }) => catalog.some((known) => known.id === id));
  return within(CIVILISATIONS) ? 'civilisations' : within(MAPS) ? 'maps' : 'custom';
}

interface OptionsPanelProps {
  preset: Preset;
  pool: Pool;
  onChoosePool: (id: string) => void;
  onChange: (preset: Preset) => void;
}

export function OptionsPanel({ preset, pool, onChoosePool, onChange }: OptionsPanelProps): ReactNode {
  const t = useTranslations('presets.options');
  const inUse = preset.turns.some((turn) => isChoiceTurn(turn) && turn.poolId === pool.id);

  function addPool(): void {
    const added = newPool(preset, t('newPool', { number: preset.pools.length + 1 }));
    onChange({ ...preset, pools: [...preset.pools, added] });
    onChoosePool(added.id);
  }

  function rename(name: string): void {
    onChange({ ...preset, pools: preset.pools.map((other) => (other === pool ? { ...pool, name } : other)) });
  }

  return (
    <Panel
      title={t('title')}
      description={t('chosen', { count: pool.options.length })}
      actions={
        <Button size="sm" variant="ghost" onClick={addPool}>
          <Plus aria-hidden />
          {t('addPool')}
        </Button>
      }
    >
      {preset.pools.length > 1 && (
        <div className="mb-4 space-y-3 border-b pb-4">
          <Segments
            label={t('pools')}
            segments={preset.pools.map(({ id, name }) => ({ value: id, label: name.trim() || id }))}
            value={pool.id}
            onChange={onChoosePool}
          />
          <div className="flex items-end gap-2">
            <TextField
              label={t('poolName')}
              maxLength={MAX_NAME_LENGTH}
              value={pool.name}
              onChange={(event) => rename(event.target.value)}
              className="flex-1"
            />
            <Button variant="danger" disabled={inUse} onClick={() => onChange(removePool(preset, pool.id))}>
              {t('removePool')}
            </Button>
          </div>
          <p className="text-xs text-muted">{t(inUse ? 'poolInUse' : 'poolHint')}</p>
        </div>
      )}
      <PoolOptions key={pool.id} preset={preset} pool={pool} onChange={onChange} />
    </Panel>
  );
}

function PoolOptions({ preset, pool, onChange }: Omit<OptionsPanelProps, 'onChoosePool'>): ReactNode {
  const t = useTranslations('presets.options');
  const [source, setSource] = useState(() => sourceOf(pool));
  const shared = {
    chosen: pool.options,
    elsewhere: new Set(preset.pools.flatMap((other) => (other === pool ? [] : other.options.map(({ id }) => id)))),
    onChange: (options: Option[]) => onChange(setPoolOptions(preset, pool.id, options)),
  };
  return (
    <div className="space-y-3">
      <Segments
        label={t('source')}
        segments={SOURCES.map((value) => ({ value, label: t(value) }))}
        value={source}
        onChange={setSource}
      />
      {source === 'civilisations' && (
        <CatalogPicker label={t(source)} catalog={CIVILISATIONS} ranked={RANKED_CIVILISATIONS} {...shared} />
      )}
      {source === 'maps' && <CatalogPicker label={t(source)} catalog={MAPS} {...shared} />}
      <div hidden={source !== 'custom'}>
        <CustomList listed={source === 'custom'} {...shared} />
      </div>
    </div>
  );
}
