import { clsx } from 'clsx';
import { Dices } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { useState, useTransition, type ReactNode, type SyntheticEvent } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { optionLabel } from '@/lib/catalog/option-label';
import { nextOwnTurn, offerOf, ownTurn } from '@/lib/draft/board';
import type { Choice } from '@/lib/draft/choose';
import type { DraftView } from '@/lib/draft/view';
import { matchesFilter } from '@/lib/preset/matches-filter';
import { RANDOM } from '@/lib/preset/reserved-ids';
import { OptionTile } from './option-tile';

/** Up to this many fit the room as large tiles. */
const FEW_OPTIONS = 20;

interface OptionPickerProps {
  view: DraftView;
  /** Absent while there is no connection. */
  onChoose?: (choice: Choice) => Promise<void>;
}

/** The options of the turn at hand. A captain selects one and then locks it in, so a slip costs nothing. */
export function OptionPicker({ view, onChoose }: OptionPickerProps): ReactNode {
  const t = useTranslations('draft');
  const collator = new Intl.Collator(useLocale());
  const [filter, setFilter] = useState('');
  const [selectedId, setSelectedId] = useState<string>();
  const [sending, startSending] = useTransition();

  // A selection is for one turn. Kept past a time-out, an option meant for a ban could be locked in as a pick.
  const [selectingFor, setSelectingFor] = useState(nextOwnTurn(view));
  if (selectingFor !== nextOwnTurn(view)) {
    setSelectingFor(nextOwnTurn(view));
    setSelectedId(undefined);
    setFilter('');
  }

  const isCaptain = view.viewer !== 'spectator';
  const turn = ownTurn(view);
  const offer = offerOf(view)
    .map((entry) => ({ ...entry, label: optionLabel(entry.option) }))
    .sort((a, b) => collator.compare(a.label, b.label));
  const available = offer.filter(({ obstacle }) => !obstacle).length;
  const shown = offer.filter(({ label }) => matchesFilter(label, filter));
  const random = { option: { id: RANDOM }, label: t('options.random'), obstacle: null };
  const selected = selectedId === RANDOM ? random : offer.find(({ option }) => option.id === selectedId);
  const mustPass = turn !== undefined && available === 0;
  const choice = mustPass ? RANDOM : selected && !selected.obstacle && selected.option.id;

  function lockIn(event: SyntheticEvent): void {
    event.preventDefault();
    if (turn && choice && onChoose) startSending(() => onChoose({ turn: turn.index, option: choice }));
  }

  const radio = (id: string): { checked: boolean; onSelect: () => void } | undefined =>
    isCaptain ? { checked: id === selectedId, onSelect: () => setSelectedId(id) } : undefined;
  const hint = turn ? !selected && t('options.selectFirst') : t('options.notYourTurn');
  const named = turn && selected && t('options.lockInOption', { action: turn.action, option: selected.label });

  return (
    <form
      onSubmit={lockIn}
      aria-label={t('options.label')}
      className="min-h-0 flex-1 grid-cols-[auto_minmax(0,1fr)] grid-rows-[auto_minmax(0,1fr)] rounded-md border bg-panel shadow-panel lg:grid"
    >
      <div className="flex items-center justify-between gap-3 px-3 pt-2">
        <TextField
          type="search"
          label={t('options.filter')}
          hideLabel
          placeholder={t('options.filterPlaceholder')}
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
          // Enter here must not lock in an earlier selection that the filter has hidden.
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            setSelectedId(shown.find(({ obstacle }) => !obstacle)?.option.id);
          }}
          className="w-40"
        />
        <p className="shrink-0 text-xs text-muted">{t('options.available', { count: available })}</p>
      </div>
      <div
        role={isCaptain ? 'radiogroup' : 'group'}
        aria-label={t('options.label')}
        tabIndex={isCaptain ? undefined : 0}
        className={clsx(
          'col-span-2 grid content-start p-1.5 -outline-offset-2 lg:overflow-y-auto',
          offer.length > FEW_OPTIONS
            ? 'grid-cols-[repeat(auto-fill,minmax(4.375rem,1fr))] text-[0.6875rem]/3.5 tracking-tight'
            : 'grid-cols-[repeat(auto-fill,minmax(6.5rem,1fr))] gap-y-2 pt-3 text-sm',
        )}
      >
        {isCaptain && !filter && available > 0 && (
          <OptionTile label={random.label} radio={radio(RANDOM)}>
            <Dices aria-hidden className="size-3/4 text-gold" />
          </OptionTile>
        )}
        {shown.map(({ option, label, obstacle }) => (
          <OptionTile
            key={option.id}
            label={label}
            obstacle={obstacle ? t(`refusals.${obstacle}`) : undefined}
            radio={radio(option.id)}
          >
            <OptionArt option={option} className="size-full" />
          </OptionTile>
        ))}
        {shown.length === 0 && (
          <p className="col-span-full py-8 text-center text-sm text-muted">
            {offer.length > 0 ? t('options.noMatch', { filter }) : t('options.noneLegal')}
          </p>
        )}
      </div>
      {isCaptain && (
        <div className="sticky bottom-0 z-2 col-start-2 row-start-1 flex items-center justify-between gap-3 rounded-md bg-panel px-3 py-2 max-lg:rounded-t-none max-lg:border-t lg:justify-end lg:pb-0">
          <p aria-live="polite" className="line-clamp-2 min-w-0 text-xs text-muted lg:text-right">
            {mustPass ? t('options.noneLegal') : selected?.obstacle ? t(`refusals.${selected.obstacle}`) : hint}
          </p>
          <Button
            type="submit"
            variant="primary"
            disabled={!turn || !choice || !onChoose || sending}
            className="max-w-3/5 min-w-36 shrink-0"
          >
            <span className="truncate">{mustPass ? t('options.pass') : named || t('options.lockIn')}</span>
          </Button>
        </div>
      )}
    </form>
  );
}
