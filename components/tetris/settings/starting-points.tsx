import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { installFields } from '@/lib/tetris/install/install-settings';
import { type FlatSettings, flatten } from '@/lib/tetris/setting-paths';
import { DEFAULT_SETTINGS } from '@/lib/tetris/settings';
import { STARTING_POINTS, type StartingPoint } from '@/lib/tetris/starting-points';
import type { SettingsForm } from './use-settings-form';

/** These describe the player's computer, so a starting point leaves them alone. */
const KEPT = [...Object.keys(installFields), 'format'];

const POINTS = Object.entries(STARTING_POINTS).map(([name, changes]): [StartingPoint, FlatSettings] => {
  const fields = Object.entries({ ...DEFAULT_SETTINGS, ...changes }).filter(([field]) => !KEPT.includes(field));
  return [name as StartingPoint, flatten(Object.fromEntries(fields))];
});

export function StartingPoints({ form }: { form: SettingsForm }): ReactNode {
  const t = useTranslations('tetris.startingPoints');
  const current = flatten(form.settings);
  return (
    <div role="group" aria-label={t('label')} className="grid grid-cols-2 gap-2 sm:grid-cols-3">
      {POINTS.map(([name, values]) => (
        <button
          key={name}
          type="button"
          aria-pressed={Object.entries(values).every(([path, value]) => current[path] === value)}
          onClick={() => form.change(values)}
          className={clsx(
            'flex flex-col rounded-sm border border-line-strong/70 px-3 py-2 text-left hover:border-gold',
            'aria-pressed:border-gold aria-pressed:bg-raised aria-pressed:shadow-[inset_0_-3px_var(--color-gold)]',
          )}
        >
          <span className="font-display text-sm font-bold">{t(`${name}.name`)}</span>
          <span className="text-xs text-muted">{t(`${name}.summary`)}</span>
        </button>
      ))}
    </div>
  );
}
