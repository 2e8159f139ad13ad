import { useLocale, useTranslations } from 'next-intl';
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { Button } from '@/components/ui/button';
import { SelectField } from '@/components/ui/fields';
import { FilterField } from '@/components/ui/filter-field';
import { Notice } from '@/components/ui/notice';
import type { OptionSet } from '@/lib/catalog/option-sets';
import { matchesOption } from '@/lib/preset/matches-filter';
import type { Option } from '@/lib/preset/preset';

interface CatalogPickerProps {
  set: OptionSet;
  chosen: Option[];
  /** The ids in other pools, which cannot be in this one too. */
  elsewhere: Set<string>;
  onChange: (options: Option[]) => void;
  onCustomise: () => void;
  /** The control that chooses the set. */
  children: ReactNode;
}

const ORDERS = ['name', 'release', 'chosen'] as const;
type Order = (typeof ORDERS)[number];

/** `options` come in the order of their release. */
function sorted(
  options: Option[],
  order: Order,
  chosenIds: Set<string>,
  byName: (a: Option, b: Option) => number,
): Option[] {
  if (order === 'release') return options;
  const rank = ({ id }: Option): number => Number(order === 'chosen' && !chosenIds.has(id));
  return options.toSorted((a, b) => rank(a) - rank(b) || byName(a, b));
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

export function CatalogPicker({
  set,
  chosen,
  elsewhere,
  onChange,
  onCustomise,
  children,
}: CatalogPickerProps): ReactNode {
  const t = useTranslations('presets.options');
  const optionLabel = useOptionLabel();
  const hintId = useId();
  const [filter, setFilter] = useState('');
  const [expansionAt, setExpansionAt] = useState(-1);
  const { compare } = new Intl.Collator(useLocale());
  const [order, setOrder] = useState<Order>('name');
  const [focusedId, setFocusedId] = useState<string>();

  const chosenIds = new Set(chosen.map(({ id }) => id));
  const catalogIds = new Set(set.options.map(({ id }) => id));
  const foreign = chosen.filter(({ id }) => !catalogIds.has(id)).length;
  const released = set.expansions?.flatMap(({ options }) => options) ?? set.options;
  const matching = (set.expansions?.[expansionAt]?.options ?? released).filter(
    (option) =>
      !elsewhere.has(option.id) && matchesOption({ option, label: `${optionLabel(option)} ${option.name}` }, filter),
  );
  const shown = sorted(matching, order, chosenIds, (a, b) => compare(optionLabel(a), optionLabel(b)));
  const tabStop = shown.find(({ id }) => id === focusedId) ?? shown[0];

  /** Of the options in `among`, leaves ticked exactly those in `wanted`. */
  function tick(among: readonly Option[], wanted: readonly Option[]): void {
    const unwanted = new Set(among.filter((option) => !wanted.includes(option)).map(({ id }) => id));
    const added = among.filter(({ id }) => !unwanted.has(id) && !chosenIds.has(id));
    onChange([...chosen.filter(({ id }) => !unwanted.has(id)), ...added]);
  }

  return (
    <div className="space-y-3">
      <div className="flex flex-wrap gap-2">
        {children}
        {set.expansions && (
          <SelectField
            label={t('expansion')}
            hideLabel
            value={expansionAt}
            onChange={({ target }) => setExpansionAt(Number(target.value))}
            className="grow basis-36"
          >
            <option value={-1}>{t('allExpansions')}</option>
            {set.expansions.map(({ name }, at) => (
              <option key={at} value={at}>
                {name ?? t('newest')}
              </option>
            ))}
          </SelectField>
        )}
        <SelectField
          label={t('order')}
          hideLabel
          value={order}
          onChange={({ target }) => setOrder(ORDERS[target.selectedIndex] ?? order)}
          className="grow basis-32"
        >
          {ORDERS.map((value) => (
            <option key={value} value={value}>
              {t(`orders.${value}`, { dated: set.expansions ? 'yes' : 'no' })}
            </option>
          ))}
        </SelectField>
      </div>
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
        <FilterField label={t('filter')} value={filter} onChange={setFilter} className="grow basis-40" />
        <div role="group" aria-label={t('tick')} className="flex gap-1">
          {set.expansions && (
            <Button size="sm" onClick={() => tick(shown, set.preselected)}>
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
        aria-label={t(set.kind)}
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
      {chosen.length > 0 && (
        <button type="button" className="link mt-4 block text-left text-sm" onClick={onCustomise}>
          {t('customise')}
        </button>
      )}
    </div>
  );
}
