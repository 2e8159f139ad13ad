import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Fold } from '@/components/ui/fold';
import { Armies } from './armies';
import { type FieldName, SettingField } from './setting-field';
import { StartingPoints } from './starting-points';
import type { SettingsForm } from './use-settings-form';

const GOALS = { sprint: 'sprintLines', timed: 'timeLimit', dig: 'garbageRows' } as const;

const FOLDS = {
  rules: ['gravity', 'scoring', 'linesPerLevel', 'previews', 'lockDelay', 'moveLimit', 'boardWidth', 'boardHeight'],
  look: ['title', 'terrain', 'rowClear', 'sounds'],
  game: ['gameSpeed', 'display', 'format'],
} as const;

/** Every setting that shapes the scenario: the usual ones in the open, the rest folded away. */
export function SettingsFields({ form }: { form: SettingsForm }): ReactNode {
  const t = useTranslations('tetris.groups');
  // Another mode's goal is out of sight, unless it needs putting right.
  const goals = Object.entries(GOALS)
    .filter(([mode, name]) => mode === form.values.mode || form.problems.some(({ field }) => field === name))
    .map(([, name]) => name);
  const grid = (names: readonly FieldName[], more?: ReactNode): ReactNode => (
    <div className="grid grid-cols-2 gap-4 *:last:odd:col-span-full">
      {names.map((name) => (
        <SettingField key={name} name={name} form={form} />
      ))}
      {more}
    </div>
  );
  return (
    <>
      <StartingPoints form={form} />
      <div className="py-5">
        {grid(
          ['mode', ...goals, 'startLevel', 'seed'],
          <div className="flex flex-wrap gap-x-4 gap-y-2 *:grow *:basis-36">
            <SettingField name="ghost" form={form} />
            <SettingField name="hold" form={form} />
          </div>,
        )}
      </div>
      {(['rules', 'look', 'game'] as const).map((group) => (
        <Fold key={group} title={t(`${group}.title`)} summary={t(`${group}.summary`)}>
          {grid(FOLDS[group], group === 'look' && <Armies form={form} />)}
        </Fold>
      ))}
    </>
  );
}
