import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ListedPreset } from '@/lib/library/search';
import { PresetCards } from './preset-cards';

export function FeaturedPresets({ presets }: { presets: ListedPreset[] }): ReactNode {
  const t = useTranslations('admin.nav');
  if (presets.length === 0) return null;
  return (
    <section aria-labelledby="featured-presets">
      <h2 id="featured-presets" className="mb-4 font-display text-xl font-bold">
        {t('featured')}
      </h2>
      <PresetCards presets={presets} />
    </section>
  );
}
