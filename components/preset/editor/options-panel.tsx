import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, use } from 'react';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { Panel } from '@/components/ui/panel';
import { closestSet } from '@/lib/catalog/option-sets';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { newPool, removePool } from '@/lib/preset/edit-options';
import { DEFAULT_POOL_NAME, isChoiceTurn } from '@/lib/preset/preset';
import { OptionSetsContext } from './option-sets-context';
import type { OptionSource } from './option-source';
import { PoolOptions, type PoolProps } from './pool-options';
import { Segments } from './segments';

interface OptionsPanelProps extends PoolProps {
  /** What the page's address asks to be shown for the first pool. */
  linked?: OptionSource;
  onChoosePool: (id: string) => void;
}

export function OptionsPanel({ preset, pool, linked, onChoosePool, onChange }: OptionsPanelProps): ReactNode {
  const t = useTranslations('presets.options');
  const sets = use(OptionSetsContext);
  const inUse = preset.turns.some((turn) => isChoiceTurn(turn) && turn.poolId === pool.id);

  function addPool(): void {
    const added = newPool(preset, t('newPool', { number: preset.pools.length + 1 }));
    // A sole pool's name is never shown, and "Default" would say nothing beside a second.
    const named = preset.pools.map((other) =>
      other.name === DEFAULT_POOL_NAME ? { ...other, name: t(closestSet(other.options, sets).kind) } : other,
    );
    onChange({ ...preset, pools: [...named, added] });
    onChoosePool(added.id);
  }

  function rename(name: string): void {
    onChange(
      { ...preset, pools: preset.pools.map((other) => (other === pool ? { ...pool, name } : other)) },
      `pool ${pool.id}`,
    );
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
      <PoolOptions
        key={pool.id}
        preset={preset}
        pool={pool}
        linked={preset.pools.length === 1 ? linked : undefined}
        onChange={onChange}
      />
    </Panel>
  );
}
