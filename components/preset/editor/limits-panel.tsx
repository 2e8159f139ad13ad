import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Panel } from '@/components/ui/panel';
import { categoriesIn, setLimit } from '@/lib/preset/edit-options';
import { allOptions, DEFAULT_CATEGORY, type Preset } from '@/lib/preset/preset';
import { useCategoryLabel } from '../use-turn-words';
import type { ChangePreset } from './use-work';

const LIMITED = ['pick', 'ban'] as const;

export function LimitsPanel({ preset, onChange }: { preset: Preset; onChange: ChangePreset }): ReactNode {
  const t = useTranslations('presets.limits');
  const ownLabel = useCategoryLabel();
  const categories = [
    ...new Set([...categoriesIn(allOptions(preset)), ...preset.limits.map(({ category }) => category)]),
  ];
  if (categories.length === 0) return null;
  const categoryLabel = (category: string): string =>
    categories.length === 1 && category === DEFAULT_CATEGORY ? t('everything') : ownLabel(category);
  return (
    <Panel title={t('title')} description={t('description')}>
      <table className="w-full table-fixed text-left text-sm">
        <thead className="text-xs text-muted">
          <tr>
            <th scope="col" className="font-medium">
              {t('category')}
            </th>
            {LIMITED.map((action) => (
              <th key={action} scope="col" className="w-24 pl-2 font-medium">
                {t(action)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {categories.map((category) => (
            <tr key={category}>
              <th scope="row" className="pt-1.5 font-medium">
                {categoryLabel(category)}
              </th>
              {LIMITED.map((action) => (
                <td key={action} className="pt-1.5 pl-2">
                  <input
                    aria-label={t('field', { action, category: categoryLabel(category) })}
                    inputMode="numeric"
                    maxLength={4}
                    className="control"
                    value={
                      preset.limits.find((limit) => limit.action === action && limit.category === category)?.max ?? ''
                    }
                    onChange={({ target: { value } }) =>
                      /^\d*$/.test(value) &&
                      onChange(
                        setLimit(preset, action, category, value ? Number(value) : undefined),
                        `${action} ${category}`,
                      )
                    }
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
