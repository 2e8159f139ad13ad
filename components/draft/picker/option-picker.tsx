import { clsx } from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import { useMemo, useRef, useState, useTransition, type KeyboardEvent, type ReactNode } from 'react';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { useHydrated } from '@/components/preset/use-hydrated';
import { Button } from '@/components/ui/button';
import { bestMatch } from '@/lib/draft/best-match';
import { offerOf, type Feature } from '@/lib/draft/board';
import type { Choice } from '@/lib/draft/choose';
import { turnAt } from '@/lib/draft/turn-order';
import type { DraftView } from '@/lib/draft/view';
import { matchesOption } from '@/lib/preset/matches-filter';
import { RANDOM } from '@/lib/preset/reserved-ids';
import { enterGrid, moveByRow, useFilterFocus } from './keys';
import { OptionTile } from './option-tile';

/** Up to this many fit the room as large tiles. */
const FEW_OPTIONS = 20;

interface OptionPickerProps {
  view: DraftView;
  feature: Feature;
  /** Absent while there is no connection. */
  onChoose?: (choice: Choice) => Promise<void>;
}

/** The options of the turn at hand. A captain selects one and then locks it in, so a slip costs nothing. */
export function OptionPicker({ view, feature: { turn, mode }, onChoose }: OptionPickerProps): ReactNode {
  const t = useTranslations('draft.options');
  const refusals = useTranslations('draft.refusals');
  const locale = useLocale();
  const optionLabel = useOptionLabel();
  const hydrated = useHydrated();
  const input = useRef<HTMLInputElement>(null);
  const [filter, setFilter] = useState('');
  const [selectedId, setSelectedId] = useState<string>();
  const [sending, startSending] = useTransition();
  const { index, action } = turn;
  const selects = mode !== 'look';
  useFilterFocus(input, hydrated && mode === 'now' ? index : undefined);

  // A selection is for one turn. Kept past a time-out, an option meant for a ban could be locked in as a pick.
  const purpose = selects ? index : undefined;
  const [selectingFor, setSelectingFor] = useState(purpose);
  if (selectingFor !== purpose) {
    setSelectingFor(purpose);
    setSelectedId(undefined);
    setFilter('');
  }

  const offer = useMemo(() => {
    const { compare } = new Intl.Collator(locale);
    return offerOf(view, turnAt(view.preset, index))
      .map((entry) => ({ ...entry, label: optionLabel(entry.option) }))
      .sort((a, b) => compare(a.label, b.label));
  }, [view, index, locale, optionLabel]);
  const available = offer.filter(({ obstacle }) => !obstacle).length;
  const matches = offer.filter((entry) => matchesOption(entry, filter));
  const shown = new Set(matches);
  const suggested = selects ? bestMatch(matches, filter) : undefined;

  const random = { option: { id: RANDOM }, label: t('random'), obstacle: null };
  const selected = selectedId === RANDOM ? random : offer.find(({ option }) => option.id === selectedId);
  const mustPass = mode === 'now' && available === 0;
  const choice = mustPass ? RANDOM : selected && !selected.obstacle && selected.option.id;
  const canLockIn = mode === 'now' && choice && onChoose && !sending;

  function lockIn(): void {
    if (canLockIn) startSending(() => onChoose({ turn: index, option: choice }));
  }

  function onFilterKey(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key === 'Escape') setFilter('');
    if ((event.key !== 'ArrowDown' && event.key !== 'Enter') || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (event.key === 'ArrowDown') enterGrid(event.currentTarget.form);
    // Enter must not lock in an earlier selection that the filter has hidden, nor do both when it is held down.
    else if (filter && suggested?.option.id !== selectedId) setSelectedId(suggested?.option.id);
    else if (!event.repeat) lockIn();
  }

  function hint(): string {
    if (mustPass) return t('noneLegal');
    if (selected?.obstacle) return t('withReason', { option: selected.label, reason: refusals(selected.obstacle) });
    if (mode === 'ahead') return t('ahead', { action });
    return selected ? t('selected', { option: selected.label }) : t('selectFirst');
  }

  return (
    <form
      id="civgrid"
      aria-label={t('label')}
      onSubmit={(event) => {
        event.preventDefault();
        lockIn();
      }}
      className="min-h-0 flex-1 grid-cols-[auto_minmax(0,1fr)] grid-rows-[auto_minmax(0,1fr)] rounded-md border bg-panel shadow-panel lg:grid"
    >
      <div className="flex items-center justify-between gap-3 px-3 pt-2">
        <input
          ref={input}
          type="search"
          aria-label={t('filter')}
          placeholder={t('filterPlaceholder')}
          autoComplete="off"
          disabled={!hydrated}
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
          onKeyDown={onFilterKey}
          className="control lg:w-46"
        />
        <p aria-live={filter ? 'polite' : 'off'} className="shrink-0 text-xs text-muted">
          {filter ? t('matches', { count: matches.length }) : t('available', { count: available })}
        </p>
      </div>
      <div
        role={selects ? 'radiogroup' : 'group'}
        aria-label={t('label')}
        tabIndex={selects ? undefined : 0}
        onKeyDown={moveByRow}
        className={clsx(
          'col-span-2 grid content-start p-1.5 -outline-offset-2 lg:overflow-y-auto',
          offer.length > FEW_OPTIONS
            ? 'grid-cols-[repeat(auto-fill,minmax(4.25rem,1fr))] text-[0.6875rem]/3.5 tracking-tight [--art:2.875rem]'
            : 'grid-cols-[repeat(auto-fill,minmax(6.5rem,1fr))] gap-y-2 pt-3 text-sm [--art:4.75rem]',
        )}
      >
        {selects && available > 0 && (
          <OptionTile
            label={random.label}
            hidden={filter !== ''}
            checked={selectedId === RANDOM}
            onSelect={setSelectedId}
          />
        )}
        {offer.map((entry) => (
          <OptionTile
            key={entry.option.id}
            {...entry}
            hidden={!shown.has(entry)}
            checked={entry === selected}
            suggested={entry === suggested}
            onSelect={selects ? setSelectedId : undefined}
          />
        ))}
        {matches.length === 0 && (
          <p className="col-span-full py-8 text-center text-sm text-muted">
            {offer.length > 0 ? t('noMatch', { filter }) : t(mode === 'now' ? 'noneLegal' : 'noneYet')}
          </p>
        )}
      </div>
      {selects && (
        <div className="sticky bottom-0 z-2 col-start-2 row-start-1 flex items-center justify-between gap-3 rounded-md bg-panel px-3 py-2 max-lg:rounded-t-none max-lg:border-t lg:justify-end lg:pb-0">
          <p
            aria-live="polite"
            className={clsx('min-w-0 text-xs lg:text-right', selected?.obstacle ? 'text-danger' : 'text-muted')}
          >
            {hint()}
          </p>
          {/* Not `disabled`, which would drop the keyboard's place in the page. */}
          <Button type="submit" variant="primary" aria-disabled={!canLockIn} className="max-w-3/5 min-w-32 shrink-0">
            <span className="truncate">
              {mustPass ? t('pass') : selected ? t('lockInOption', { action, option: selected.label }) : t('lockIn')}
            </span>
          </Button>
        </div>
      )}
    </form>
  );
}
