import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { CheckboxField, Field, SelectField } from '@/components/ui/fields';
import { COLOURS, DEFAULT_LOOK, LAYOUTS, SHOWN, type Look } from '@/lib/overlay/look';

/** Where each layout draws, on a screen of 64 by 36. */
const SKETCHES: Record<Look['layout'], string> = {
  full: 'M12 2h40v4H12zM3 9h58v10H3zM3 21h58v12H3z',
  bottom: 'M16 20h32v3H16zM3 25h58v9H3z',
  sides: 'M16 2h32v3H16zM2 8h11v25H2zM51 8h11v25H51z',
  score: 'M16 2h32v4H16z',
};

interface LookFieldsProps {
  look: Look;
  onChange: (look: Look) => void;
  /** Whether the subject has both maps and civilisations to choose between. */
  hasKinds: boolean;
}

export function LookFields({ look, onChange, hasKinds }: LookFieldsProps): ReactNode {
  const t = useTranslations('overlay.builder');
  const set = (change: Partial<Look>): void => onChange({ ...look, ...change });
  return (
    <div className="grid gap-5">
      <fieldset>
        <legend className="mb-1.5 text-sm font-semibold">{t('layout')}</legend>
        <div className="grid grid-cols-2 gap-2">
          {LAYOUTS.map((layout) => (
            <label
              key={layout}
              className="cursor-pointer rounded-sm border p-2 text-sm has-checked:border-gold has-checked:bg-gold/10"
            >
              <svg aria-hidden viewBox="0 0 64 36" className="mx-auto mb-1.5 w-24 bg-raised fill-gold">
                <path d={SKETCHES[layout]} />
              </svg>
              <span className="flex items-center justify-center gap-1.5">
                <input type="radio" name="layout" checked={look.layout === layout} onChange={() => set({ layout })} />
                {t(`layouts.${layout}`)}
              </span>
            </label>
          ))}
        </div>
      </fieldset>
      {hasKinds && (
        <SelectField
          label={t('show')}
          value={look.show}
          onChange={({ target }) => set({ show: target.value as Look['show'] })}
        >
          {SHOWN.map((shown) => (
            <option key={shown} value={shown}>
              {t(`shown.${shown}`)}
            </option>
          ))}
        </SelectField>
      )}
      <div className="grid gap-2">
        {(['bans', 'swap', 'sample'] as const).map((name) => (
          <CheckboxField
            key={name}
            label={t(name)}
            checked={look[name]}
            onChange={({ target }) => set({ [name]: target.checked })}
          />
        ))}
      </div>
      <fieldset>
        <legend className="mb-1.5 text-sm font-semibold">{t('colours')}</legend>
        <div className="grid grid-cols-2 gap-2">
          {COLOURS.map((name) => (
            <label key={name} className="flex items-center gap-2 text-sm">
              <input
                type="color"
                value={`#${look[name]}`}
                onChange={({ target }) => set({ [name]: target.value.slice(1) })}
                className="h-9 w-12 shrink-0 cursor-pointer rounded-sm border border-line-strong p-0.5"
              />
              {t(`colour.${name}`)}
            </label>
          ))}
        </div>
      </fieldset>
      <Field label={t('opacity', { value: look.opacity / 100 })}>
        {(wiring) => (
          <input
            {...wiring}
            type="range"
            min={50}
            max={100}
            value={look.opacity}
            onChange={({ target }) => set({ opacity: target.valueAsNumber })}
            className="w-full"
          />
        )}
      </Field>
      <Button onClick={() => onChange({ ...DEFAULT_LOOK, sample: look.sample })}>{t('reset')}</Button>
    </div>
  );
}
