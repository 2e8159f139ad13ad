import { clsx } from 'clsx';
import { Crown } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import type { Game } from '@/lib/tournament/series';
import type { Pair, Slot } from '@/lib/tournament/slot';

/** The map in the middle, and each side's civilisations on its own side, as on the scoreboard. */
export function GameLine({ number, game, names }: { number: number; game: Game; names: Pair<string> }): ReactNode {
  const t = useTranslations('match.games');
  const optionLabel = useOptionLabel();
  const side = (slot: Slot): ReactNode => (
    <div
      className={clsx(
        'flex min-w-0 flex-col justify-center gap-1.5 p-2 sm:px-5',
        slot === 'a' ? 'items-end bg-linear-to-l text-right' : 'items-start bg-linear-to-r',
        game.winner === slot && 'from-gilt/20 to-transparent',
      )}
    >
      {game.civs[slot].map((civ, index) => (
        <p
          key={index}
          className={clsx(
            'flex max-w-full flex-col gap-x-2 text-sm font-semibold sm:items-center sm:text-base',
            slot === 'a' ? 'items-end sm:flex-row-reverse' : 'items-start sm:flex-row',
          )}
        >
          <OptionArt option={civ} className="size-8 shrink-0 sm:size-11" />
          <span className="max-w-full min-w-0">{optionLabel(civ)}</span>
        </p>
      ))}
      {game.winner === slot && (
        <p className="max-w-full text-xs font-bold">
          <Crown aria-hidden className="mr-1 inline size-3.5 align-[-0.15em] text-gold" />
          {t('won', { name: names[slot] })}
        </p>
      )}
    </div>
  );
  return (
    <div className="grid grid-cols-[1fr_5.5rem_1fr] overflow-hidden rounded-sm border sm:grid-cols-[1fr_11rem_1fr]">
      {side('a')}
      <div className="flex flex-col items-center justify-center gap-x-3 gap-y-1 border-x bg-sunken p-2 max-sm:text-center sm:flex-row">
        {game.map && <OptionArt option={game.map} className="size-10 shrink-0 sm:size-12" />}
        <p className="max-w-full min-w-0 text-sm font-semibold">
          <span className="block text-xs font-medium text-muted">{t('number', { number })}</span>{' '}
          {game.map && optionLabel(game.map)}
        </p>
      </div>
      {side('b')}
    </div>
  );
}
