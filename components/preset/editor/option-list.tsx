import { clsx } from 'clsx';
import { Images, Pencil, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useId, useState } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { Button } from '@/components/ui/button';
import { FilterField } from '@/components/ui/filter-field';
import { optionFinder } from '@/lib/catalog/find-option';
import { imagesOf } from '@/lib/catalog/listed-options';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { categoriesIn, changeOption, setPoolOptions } from '@/lib/preset/edit-options';
import { matchesOption } from '@/lib/preset/matches-filter';
import { DEFAULT_CATEGORY, type Option } from '@/lib/preset/preset';
import { FileButton } from './file-button';
import { OptionDetails } from './option-details';
import type { PoolProps } from './pool-options';
import { SettledField } from './settled-field';
import { PICTURE_TYPES, usePictureUpload } from './use-picture-upload';

const categoryOf = ({ category }: Option): string => (category === DEFAULT_CATEGORY ? '' : category);

/** Every option of the pool, built-in or not, with its category, name and pictures to change. */
export function OptionList({ preset, pool, onChange }: PoolProps): ReactNode {
  const t = useTranslations('presets');
  const optionLabel = useOptionLabel();
  const categoriesId = useId();
  const [filter, setFilter] = useState('');
  // Rows go by place, because renaming an option can change its id.
  const [openAt, setOpenAt] = useState<number>();
  const { upload, notice } = usePictureUpload((id, url) =>
    onChange((latest) => changeOption(latest, id, { images: imagesOf(url) })),
  );
  const shown = (option: Option): boolean =>
    matchesOption({ option, label: `${optionLabel(option)} ${categoryOf(option)}` }, filter);

  function removeWhere(unwanted: (option: Option) => boolean): void {
    setOpenAt(undefined);
    onChange(
      setPoolOptions(
        preset,
        pool.id,
        pool.options.filter((option) => !unwanted(option)),
      ),
    );
  }

  function uploadByName(files: File[]): void {
    const find = optionFinder(pool.options);
    upload(files.map((file) => ({ file, id: find(file.name.replace(/\.\w+$/, ''))?.id })));
  }

  return (
    <div className="space-y-3 border-t pt-4">
      <div className="flex flex-wrap items-center gap-2">
        <FilterField label={t('options.filter')} value={filter} onChange={setFilter} className="grow basis-40" />
        <FileButton accept={PICTURE_TYPES} multiple onFiles={uploadByName}>
          <Images aria-hidden />
          {t('pictures.several')}
        </FileButton>
        <Button size="sm" variant="ghost" onClick={() => removeWhere(shown)}>
          {t(filter.trim() ? 'options.removeShown' : 'options.removeAll')}
        </Button>
      </div>
      <p className="text-xs text-muted">{t('options.listHint')}</p>
      {notice}
      <datalist id={categoriesId}>
        {categoriesIn(pool.options).map((name) => name !== DEFAULT_CATEGORY && <option key={name} value={name} />)}
      </datalist>
      <ul className="relative -m-1 max-h-120 space-y-1 overflow-y-auto p-1 **:scroll-mb-1!">
        {pool.options.map((option, at) => {
          if (!shown(option) && at !== openAt) return null;
          const name = optionLabel(option);
          return (
            <li
              key={at}
              className={clsx('rounded-sm border px-1', at === openAt ? 'border-gold/60 py-1' : 'border-transparent')}
            >
              <div className="flex items-center gap-1 text-sm">
                <button
                  type="button"
                  aria-label={t('options.edit', { name })}
                  aria-expanded={at === openAt}
                  onClick={() => setOpenAt(at === openAt ? undefined : at)}
                  className="flex min-h-10 min-w-0 flex-1 items-center gap-2 text-left hover:text-gold"
                >
                  <OptionArt option={option} className="size-8 shrink-0" />
                  <span className="min-w-0">{name}</span>
                  <Pencil aria-hidden className="size-3.5 shrink-0 text-muted" />
                </button>
                <SettledField
                  label={t('options.categoryOf', { name })}
                  hideLabel
                  placeholder={t('defaultCategory')}
                  list={categoriesId}
                  maxLength={MAX_NAME_LENGTH}
                  value={categoryOf(option)}
                  onSettle={(category) =>
                    onChange(changeOption(preset, option.id, { category: category || DEFAULT_CATEGORY }))
                  }
                  className="w-32 shrink-0 sm:w-40"
                />
                <Button
                  size="icon"
                  variant="ghost"
                  aria-label={t('options.remove', { name })}
                  onClick={() => removeWhere((other) => other === option)}
                >
                  <X aria-hidden />
                </Button>
              </div>
              {at === openAt && (
                <OptionDetails
                  preset={preset}
                  option={option}
                  onChange={onChange}
                  onFile={(file) => upload([{ file, id: option.id }])}
                />
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
