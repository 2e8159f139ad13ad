import { useTranslations } from 'next-intl';
import { type ReactNode, useId } from 'react';
import type { GameInput } from '@/lib/tournament/match-commands';
import type { Offer } from '@/lib/tournament/offer';
import type { Game } from '@/lib/tournament/series';
import { pairOf, SLOTS, type Pair, type Slot } from '@/lib/tournament/slot';
import { ChoiceField } from './choice-field';

/** A game as a form holds it: a place that is still empty is `''`. */
export interface GameForm {
  map: string;
  civs: Pair<string[]>;
  winner: Slot | null;
}

export const BLANK_GAME: GameForm = { map: '', civs: { a: [], b: [] }, winner: null };

export function gameForm({ map, civs, winner }: Game): GameForm {
  return { map: map?.id ?? '', civs: pairOf((slot) => civs[slot].map(({ id }) => id)), winner };
}

/** The form cannot be sent without a winner. */
export function gameInput({ map, civs, winner }: GameForm): GameInput {
  return { map: map || null, civs: pairOf((slot) => civs[slot].filter(Boolean)), winner: winner ?? 'a' };
}

interface GameFieldsProps {
  offer: Offer;
  names: Pair<string>;
  teamSize: number;
  value: GameForm;
  onChange: (game: GameForm) => void;
}

export function GameFields({ offer, names, teamSize, value, onChange }: GameFieldsProps): ReactNode {
  const t = useTranslations('match.form');
  const group = useId();
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <div className="col-span-full">
        <ChoiceField
          label={t('map')}
          menu={offer.map}
          count={1}
          value={[value.map]}
          onChange={([map = '']) => onChange({ ...value, map })}
        />
      </div>
      {SLOTS.map((slot) => (
        <ChoiceField
          key={slot}
          label={t('civs', { name: names[slot], count: teamSize })}
          menu={offer.civs[slot]}
          count={teamSize}
          value={value.civs[slot]}
          onChange={(ids) => onChange({ ...value, civs: { ...value.civs, [slot]: ids } })}
        />
      ))}
      <fieldset className="col-span-full min-w-0">
        <legend className="mb-1.5 text-sm font-semibold">{t('winner')}</legend>
        <div className="grid grid-cols-2 gap-4">
          {SLOTS.map((slot) => (
            <label
              key={slot}
              className="flex min-h-11 cursor-pointer items-center gap-2.5 rounded-sm border border-line-strong/60 bg-sunken px-3 font-semibold has-checked:border-gold has-checked:bg-gold/15"
            >
              <input
                type="radio"
                name={group}
                required
                checked={value.winner === slot}
                onChange={() => onChange({ ...value, winner: slot })}
                className="size-4 shrink-0"
              />
              <span className="min-w-0">{names[slot]}</span>
            </label>
          ))}
        </div>
      </fieldset>
    </div>
  );
}
