import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useId } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { SelectField } from '@/components/ui/fields';
import { distinct, without, type Menu } from '@/lib/tournament/offer';

/** More than this are easier to find in a list than as pictures. */
const MAX_TILES = 14;

interface ChoiceFieldProps {
  label: string;
  menu: Menu;
  /** How many are to be named. */
  count: number;
  value: string[];
  onChange: (ids: string[]) => void;
}

export function ChoiceField({ label, menu, count, value, onChange }: ChoiceFieldProps): ReactNode {
  const t = useTranslations('match.form');
  const optionLabel = useOptionLabel();
  const { compare } = new Intl.Collator(useLocale());
  const name = useId();
  const choices = distinct(menu.choices);
  if (menu.drafted && count === 1 && choices.length <= MAX_TILES) {
    return (
      <fieldset className="min-w-0">
        <legend className="mb-1.5 text-sm font-semibold">{label}</legend>
        <div className="grid grid-cols-[repeat(auto-fill,minmax(4.75rem,1fr))] gap-2">
          {choices.map((choice) => (
            <label
              key={choice.id}
              className="relative rounded-sm border border-line-strong/60 bg-sunken px-1 py-2 text-center text-xs font-medium hover:border-gold has-checked:border-gold has-checked:bg-gold/15 has-checked:ring-1 has-checked:ring-gold has-focus-visible:outline-2"
            >
              <OptionArt option={choice} className="mx-auto mb-1 size-12" />
              {optionLabel(choice)}
              <input
                type="radio"
                name={name}
                required
                checked={value[0] === choice.id}
                onChange={() => onChange([choice.id])}
                className="absolute inset-0 size-full cursor-pointer opacity-0"
              />
            </label>
          ))}
        </div>
      </fieldset>
    );
  }
  const places = Array.from({ length: count }, (_, index) => value[index] ?? '');
  return (
    <div className="grid min-w-0 content-start gap-2">
      {places.map((id, index) => {
        const others = places.toSpliced(index, 1).map((taken) => ({ id: taken }));
        return (
          <SelectField
            key={index}
            label={index === 0 ? label : t('nth', { label, number: index + 1 })}
            hideLabel={index > 0}
            required={menu.drafted}
            value={id}
            onChange={({ target }) => onChange(places.with(index, target.value))}
          >
            <option value="">{t(menu.drafted ? 'choose' : 'unrecorded')}</option>
            {(menu.drafted ? distinct(without(menu.choices, others)) : choices)
              .toSorted((a, b) => compare(optionLabel(a), optionLabel(b)))
              .map((choice) => (
                <option key={choice.id} value={choice.id}>
                  {optionLabel(choice)}
                </option>
              ))}
          </SelectField>
        );
      })}
    </div>
  );
}
