'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, use, useId } from 'react';
import { IconStyleContext } from './icon-style-context';

/** Shows nothing unless the operator's pack has styles to choose between. */
export function IconStyleSwitch({ className }: { className?: string }): ReactNode {
  const t = useTranslations('share.iconStyle');
  const name = useId();
  const { packStyles = [], style, choose } = use(IconStyleContext);
  if (packStyles.length < 2) return null;
  return (
    <fieldset className={clsx('text-sm', className)}>
      <legend className="mb-1 font-medium">{t('label')}</legend>
      <div className="flex flex-wrap gap-x-4">
        {packStyles.map((offered) => (
          <label key={offered} className="flex min-h-8 cursor-pointer items-center gap-2">
            <input
              type="radio"
              name={name}
              className="size-4"
              checked={offered === style}
              onChange={() => choose?.(offered)}
            />
            {t(offered)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
