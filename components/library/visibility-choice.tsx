import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { VISIBILITIES, type Visibility } from '@/lib/library/details';
import { VISIBILITY_ICONS } from './preset-marks';

interface VisibilityChoiceProps {
  value: Visibility;
  onChange: (visibility: Visibility) => void;
  hint?: string;
}

export function VisibilityChoice({ value, onChange, hint }: VisibilityChoiceProps): ReactNode {
  const t = useTranslations('library.visibility');
  return (
    <fieldset className="@container min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">{t('label')}</legend>
      <div className="grid gap-2 @md:grid-cols-3">
        {VISIBILITIES.map((visibility) => {
          const Icon = VISIBILITY_ICONS[visibility];
          return (
            <label
              key={visibility}
              className="group cursor-pointer rounded-sm border border-line-strong p-3 text-sm has-checked:border-gold has-checked:bg-gold/8"
            >
              <span className="flex items-center gap-2 font-semibold">
                <input
                  type="radio"
                  name="visibility"
                  checked={value === visibility}
                  onChange={() => onChange(visibility)}
                  className="size-4"
                />
                {t(visibility)}
                <Icon aria-hidden className="ml-auto size-4 text-gold" />
              </span>
              <span className="mt-1.5 hidden text-xs text-muted group-has-checked:block @md:block">
                {t(`${visibility}Hint`)}
              </span>
            </label>
          );
        })}
      </div>
      {hint && <p className="mt-1.5 text-xs text-muted">{hint}</p>}
    </fieldset>
  );
}
