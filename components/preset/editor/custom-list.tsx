import { Plus, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useId, useState } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { Button } from '@/components/ui/button';
import { TextAreaField, TextField } from '@/components/ui/fields';
import { optionLabel } from '@/lib/catalog/option-label';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { categoriesIn } from '@/lib/preset/edit-options';
import { matchesFilter } from '@/lib/preset/matches-filter';
import { DEFAULT_CATEGORY, type Option } from '@/lib/preset/preset';

interface CustomListProps {
  /** False while another source is shown: what was typed here is kept, but the long list is not drawn. */
  listed: boolean;
  chosen: Option[];
  /** The ids in other pools, which cannot be in this one too. */
  elsewhere: Set<string>;
  onChange: (options: Option[]) => void;
}

const categoryFrom = (typed: string): string => typed.trim() || DEFAULT_CATEGORY;

/** Adds options by name, and lists every option of the pool with its category. */
export function CustomList({ listed, chosen, elsewhere, onChange }: CustomListProps): ReactNode {
  const t = useTranslations('presets');
  const categoriesId = useId();
  const [names, setNames] = useState('');
  const [category, setCategory] = useState('');
  const [filter, setFilter] = useState('');
  const [news, setNews] = useState('');

  function add(): void {
    const typed = new Set(
      names
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean),
    );
    const present = new Set([...elsewhere, ...chosen.flatMap((option) => [option.id, optionLabel(option)])]);
    const added = [...typed].filter((name) => !present.has(name));
    onChange([...chosen, ...added.map((name) => ({ id: name, name, category: categoryFrom(category) }))]);
    setNames('');
    setNews(t('options.added', { added: added.length, known: typed.size - added.length }));
  }

  function recategorise(option: Option, typed: string): void {
    onChange(chosen.map((other) => (other === option ? { ...option, category: categoryFrom(typed) } : other)));
  }

  return (
    <div className="space-y-3">
      <TextAreaField
        label={t('options.newNames')}
        rows={3}
        value={names}
        onChange={(event) => setNames(event.target.value)}
      />
      <div className="flex items-end gap-2">
        <TextField
          label={t('options.newCategory')}
          list={categoriesId}
          maxLength={MAX_NAME_LENGTH}
          value={category}
          onChange={(event) => setCategory(event.target.value)}
          className="flex-1"
        />
        <Button onClick={add}>
          <Plus aria-hidden />
          {t('options.add')}
        </Button>
      </div>
      <p role="status" className="text-sm text-muted">
        {news}
      </p>
      <datalist id={categoriesId}>
        {categoriesIn(chosen)
          .filter((name) => name !== DEFAULT_CATEGORY)
          .map((name) => (
            <option key={name} value={name} />
          ))}
      </datalist>
      {listed && chosen.length > 0 && (
        <div className="space-y-3 border-t pt-4">
          <div className="flex items-start gap-2">
            <TextField
              type="search"
              label={t('options.filter')}
              hideLabel
              placeholder={t('options.filter')}
              value={filter}
              onChange={(event) => setFilter(event.target.value)}
              className="flex-1"
            />
            <Button variant="ghost" onClick={() => onChange(chosen.filter((option) => !matches(option, filter)))}>
              {t(filter.trim() ? 'options.removeShown' : 'options.removeAll')}
            </Button>
          </div>
          <p className="text-xs text-muted">{t('options.categoryHint')}</p>
          <ul className="-m-1 max-h-96 space-y-1 overflow-y-auto p-1 **:scroll-mb-1!">
            {chosen
              .filter((option) => matches(option, filter))
              .map((option) => {
                const name = optionLabel(option);
                const shownCategory = option.category === DEFAULT_CATEGORY ? '' : option.category;
                return (
                  <li key={option.id} className="flex items-center gap-2 text-sm">
                    <OptionArt option={option} className="size-7 shrink-0" />
                    <span className="min-w-0 flex-1">{name}</span>
                    {/* Taken on leaving the box, so that half a word never becomes a category of the turns. */}
                    <input
                      key={option.category}
                      aria-label={t('options.categoryOf', { name })}
                      placeholder={t('defaultCategory')}
                      list={categoriesId}
                      maxLength={MAX_NAME_LENGTH}
                      defaultValue={shownCategory}
                      onBlur={({ target }) => target.value !== shownCategory && recategorise(option, target.value)}
                      className="control w-36 shrink-0"
                    />
                    <Button
                      size="icon"
                      variant="ghost"
                      aria-label={t('options.remove', { name })}
                      onClick={() => onChange(chosen.filter((other) => other !== option))}
                    >
                      <X aria-hidden />
                    </Button>
                  </li>
                );
              })}
          </ul>
        </div>
      )}
    </div>
  );
}

function matches(option: Option, filter: string): boolean {
  return matchesFilter(`${optionLabel(option)} ${option.category === DEFAULT_CATEGORY ? '' : option.category}`, filter);
}
