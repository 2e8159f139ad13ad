import { clsx } from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { CheckboxField } from '@/components/ui/fields';
import { FilterField } from '@/components/ui/filter-field';
import { EXPANSIONS } from '@/lib/catalog/civilisations';
import { matchesOption } from '@/lib/preset/matches-filter';
import { allOptions, type Preset } from '@/lib/preset/preset';

/** More are found by filtering. */
const SHOWN = 100;

interface RemoveOptionsProps {
  preset: Preset;
  removed: string[];
  onChange: (removed: string[]) => void;
}

export function RemoveOptions({ preset, removed, onChange }: RemoveOptionsProps): ReactNode {
  const t = useTranslations('draftSetup.remove');
  const optionLabel = useOptionLabel();
  const { compare } = new Intl.Collator(useLocale());
  const [filter, setFilter] = useState('');
  const options = allOptions(preset)
    .map((option) => ({ id: option.id, option, label: optionLabel(option) }))
    .sort((a, b) => compare(a.label, b.label));
  const offered = new Set(options.map(({ id }) => id));
  const expansions = EXPANSIONS.flatMap(({ name, options }) => {
    const ids = options.map(({ id }) => id).filter((id) => offered.has(id));
    return name && ids.length > 0 ? { name, ids } : [];
  });
  const matching = options.filter((entry) => matchesOption(entry, filter));

  const set = (ids: string[], out: boolean): void =>
    onChange([...removed.filter((id) => !ids.includes(id)), ...(out ? ids : [])]);

  return (
    <div className="flex flex-col gap-3">
      <p className="text-xs text-muted">{t('hint')}</p>
      {expansions.length > 1 && (
        <div role="group" aria-label={t('byExpansion')} className="flex flex-wrap gap-1.5">
          {expansions.map(({ name, ids }) => {
            const out = ids.every((id) => removed.includes(id));
            return (
              <button
                key={name}
                type="button"
                aria-pressed={out}
                onClick={() => set(ids, !out)}
                className={clsx(
                  'min-h-7 rounded-full border px-2.5 text-xs font-medium',
                  out ? 'border-danger text-danger line-through' : 'border-line-strong hover:border-gold',
                )}
              >
                {name}
              </button>
            );
          })}
        </div>
      )}
      <FilterField label={t('filter')} value={filter} onChange={setFilter} />
      <div
        role="group"
        aria-label={t('title')}
        className="grid max-h-48 grid-cols-2 gap-x-2 gap-y-1 overflow-y-auto p-0.5"
      >
        {matching.slice(0, SHOWN).map(({ id, label }) => (
          <CheckboxField
            key={id}
            label={label}
            checked={removed.includes(id)}
            onChange={({ target }) => set([id], target.checked)}
          />
        ))}
      </div>
      {matching.length > SHOWN && <p className="text-xs text-muted">{t('more', { count: matching.length - SHOWN })}</p>}
    </div>
  );
}
