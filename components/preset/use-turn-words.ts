import { useTranslations } from 'next-intl';
import { DEFAULT_CATEGORY, type Preset } from '@/lib/preset/preset';
import { turnSentence } from './turn-sentence';

export function useCategoryLabel(): (category: string) => string {
  const t = useTranslations('presets');
  return (category) => (category === DEFAULT_CATEGORY ? t('defaultCategory') : category);
}

/** Gives what a turn chooses from: its pool if there are several, and its categories if they leave something out. */
export function useTurnSource({ pools, turns }: Preset): (index: number) => string {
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
    return parts.filter(Boolean).join(' ');
  };
}

/** Gives a turn's sentence, with its source. */
export function useTurnWords(preset: Preset): (index: number) => string {
  const t = useTranslations('rules');
  const source = useTurnSource(preset);
  return (index) => turnSentence(t, preset.turns, index, { source: source(index) });
}
