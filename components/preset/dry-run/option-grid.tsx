import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { FilterField } from '@/components/ui/filter-field';
import { judge } from '@/lib/draft/legality';
import type { IndexedTurn } from '@/lib/draft/turn-order';
import type { DraftView } from '@/lib/draft/view';
import { matchesOption } from '@/lib/preset/matches-filter';
import { allOptions } from '@/lib/preset/preset';

interface OptionGridProps {
  /** The chooser's. */
  view: DraftView;
  turn: IndexedTurn;
  onChoose: (optionId: string) => void;
}

/** More pictures than this make every step slow. */
const SHOWN = 100;

/** What a turn offers. A legal option is chosen with one press; any other says why it is not. */
export function OptionGrid({ view, turn, onChoose }: OptionGridProps): ReactNode {
  const t = useTranslations('dryRun.options');
  const refusal = useTranslations('draft.refusals');
  const optionLabel = useOptionLabel();
  const [filter, setFilter] = useState('');
  const [asked, setAsked] = useState<{ turn: number; id: string }>();

  const obstacleTo = judge(view, turn);
  const offer = allOptions(view.preset).flatMap((option) => {
    const obstacle = obstacleTo(option.id);
    if (obstacle === 'not-offered' || obstacle === 'never-held') return [];
    const label = optionLabel(option);
    return { option, label, why: obstacle && t('refused', { option: label, reason: refusal(obstacle) }) };
  });
  const long = offer.length > SHOWN;
  const matches = long ? offer.filter((entry) => matchesOption(entry, filter)) : offer;
  const answer = asked?.turn === turn.index && offer.find(({ option }) => option.id === asked.id)?.why;

  if (offer.length === 0) return <p className="text-sm text-muted">{t('noTarget')}</p>;
  return (
    <div className="space-y-2">
      {long && <FilterField label={t('filter')} value={filter} onChange={setFilter} />}
      <div
        role="group"
        aria-label={t('label')}
        className="grid max-h-64 grid-cols-[repeat(auto-fill,minmax(4.5rem,1fr))] gap-0.5 overflow-y-auto"
      >
        {matches.slice(0, SHOWN).map(({ option, label, why }) => (
          <button
            key={option.id}
            type="button"
            title={why ?? label}
            aria-disabled={why !== null}
            onClick={() => (why ? setAsked({ turn: turn.index, id: option.id }) : onChoose(option.id))}
            className={clsx(
              'flex min-w-0 flex-col items-center gap-0.5 rounded-sm py-1 text-[0.6875rem]/3.5 -outline-offset-2',
              why ? 'cursor-help text-muted line-through' : 'font-medium hover:bg-gold/15',
            )}
          >
            <OptionArt option={option} className={clsx('size-9', why && 'opacity-25 grayscale')} />
            <span className="line-clamp-2 w-full">{label}</span>
          </button>
        ))}
      </div>
      <div aria-live="polite" className="text-sm text-muted">
        {answer && <p>{answer}</p>}
        {matches.length === 0 && <p>{t('noMatch', { filter })}</p>}
        {matches.length > SHOWN && <p>{t('more', { count: matches.length - SHOWN })}</p>}
      </div>
    </div>
  );
}
