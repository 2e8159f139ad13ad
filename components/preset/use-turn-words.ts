import { useTranslations } from 'next-intl';
import { DEFAULT_CATEGORY, type Preset } from '@/lib/preset/preset';
import { turnSentence } from './turn-sentence';

export function useCategoryLabel(): (category: string) => string {
  const t = useTranslations('presets');
  return (category) => (category === DEFAULT_CATEGORY ? t('defaultCategory') : category);
}

/** Gives a turn's sentence, with its pool if there are several and its categories if they leave something out. */
export function useTurnWords({ pools, turns }: Preset): (index: number) => string {
  const t = useTranslations('rules');
  const categoryLabel = useCategoryLabel();
  return (index) => {
    const turn = turns[index];
    const pool = pools.find(({ id }) => id === turn?.poolId);
    const listed = new Set(turn?.categories);
    const narrowed = pool?.options.some(({ category }) => !listed.has(category));
    const parts = [
      pools.length > 1 && pool?.name,
      narrowed && [...listed].map((name) => `“${categoryLabel(name)}”`).join(' / '),
    ];
    return turnSentence(t, turns, index, { source: parts.filter(Boolean).join(' ') });
  };
}
