import { useTranslations } from 'next-intl';
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { optionLabel } from '@/lib/catalog/option-label';
import { matchesFilter } from '@/lib/preset/matches-filter';
import type { Option } from '@/lib/preset/preset';

interface CatalogPickerProps {
  label: string;
  catalog: readonly Option[];
  ranked?: readonly Option[];
  chosen: Option[];
  /** The ids in other pools, which cannot be in this one too. */
  elsewhere: Set<string>;
  onChange: (options: Option[]) => void;
}

/** The grid is one stop for the Tab key, because it can hold hundreds of boxes. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const columns = getComputedStyle(event.currentTarget).gridTemplateColumns.split(' ').length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  const boxes = [...event.currentTarget.querySelectorAll('input')];
  boxes[boxes.findIndex((box) => box === event.target) + step]?.focus();
}

export function CatalogPicker({ label, catalog, ranked, chosen, elsewhere, onChange }: CatalogPickerProps): ReactNode {
  const t = useTranslations('presets.options');
  const hintId = useId();
  const [filter, setFilter] = useState('');
  const [focusedId, setFocusedId] = useState<string>();

  const chosenIds = new Set(chosen.map(({ id }) => id));
  const catalogIds = new Set(catalog.map(({ id }) => id));
  const foreign = chosen.filter(({ id }) => !catalogIds.has(id)).length;
  const shown = catalog.filter(
    (option) => !elsewhere.has(option.id) && matchesFilter(`${optionLabel(option)} ${option.name}`, filter),
  );
  const tabStop = shown.find(({ id }) => id === focusedId) ?? shown[0];

  /** Of the options in `among`, leaves ticked exactly those in `wanted`. */
  function tick(among: readonly Option[], wanted: readonly Option[]): void {
    const unwanted = new Set(among.filter((option) => !wanted.includes(option)).map(({ id }) => id));
    const added = among.filter(({ id }) => !unwanted.has(id) && !chosenIds.has(id));
    onChange([...chosen.filter(({ id }) => !unwanted.has(id)), ...added]);
  }

  return (
    <div className="space-y-3">
      {foreign > 0 && (
        <Notice>
          {t('others', { count: foreign })}{' '}
          <button
            type="button"
            className="link"
            onClick={() => onChange(chosen.filter(({ id }) => catalogIds.has(id)))}
          >
            {t('removeOthers', { count: foreign })}
          </button>
        </Notice>
      )}
      <div className="flex flex-wrap items-center gap-2">
        <TextField
          type="search"
          label={t('filter')}
          hideLabel
          placeholder={t('filter')}
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
          className="grow basis-40"
        />
        <div role="group" aria-label={t('tick')} className="flex gap-1">
          {ranked && (
            <Button size="sm" onClick={() => tick(shown, ranked)}>
              {t('ranked')}
            </Button>
          )}
          <Button size="sm" onClick={() => tick(shown, shown)}>
            {t('all')}
          </Button>
          <Button size="sm" onClick={() => tick(shown, [])}>
            {t('none')}
          </Button>
        </div>
      </div>
      {shown.length === 0 && <p className="py-6 text-center text-sm text-muted">{t('noMatch')}</p>}
      <p id={hintId} hidden>
        {t('arrows')}
      </p>
      <div
        role="group"
        aria-label={label}
        aria-describedby={hintId}
        onKeyDown={moveFocus}
        className="-m-1 mt-0 grid max-h-72 grid-cols-[repeat(auto-fill,minmax(9rem,1fr))] gap-1 overflow-y-auto p-1 **:scroll-mb-1! lg:max-h-104"
      >
        {shown.map((option) => (
          <label
            key={option.id}
            className="flex min-h-10 cursor-pointer items-center gap-1.5 rounded-sm border px-1.5 py-1 text-[13px]/4 text-muted hover:border-gold has-checked:border-gold/40 has-checked:bg-gold/8 has-checked:text-ink"
          >
            <OptionArt option={option} className="size-7 shrink-0" />
            <span className="min-w-0 flex-1">{optionLabel(option)}</span>
            <input
              type="checkbox"
              className="size-4 shrink-0"
              tabIndex={option === tabStop ? 0 : -1}
              checked={chosenIds.has(option.id)}
              onFocus={() => setFocusedId(option.id)}
              onChange={(event) => tick([option], event.target.checked ? [option] : [])}
            />
          </label>
        ))}
      </div>
    </div>
  );
}
