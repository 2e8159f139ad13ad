import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { CIVILISATIONS } from '@/lib/catalog/civilisations';

export function RollOfArms(): ReactNode {
  const t = useTranslations('home.arms');
  const optionLabel = useOptionLabel();
  return (
    <section className="mt-8 text-center">
      <h2 className="font-display text-2xl font-bold sm:text-3xl">{t('title')}</h2>
      <p className="mt-2 text-balance text-muted">{t('text', { count: CIVILISATIONS.length })}</p>
      <ul className="mt-8 flex flex-wrap justify-center gap-y-5">
        {CIVILISATIONS.map((option) => (
          <li key={option.id} className="w-1/4 text-[0.6875rem] font-medium text-muted sm:w-21">
            <OptionArt option={option} className="mx-auto mb-1 size-14" />
            {optionLabel(option)}
          </li>
        ))}
      </ul>
    </section>
  );
}
