import { useTranslations } from 'next-intl';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { chosenOption } from '@/lib/draft/legality';
import { turnAt } from '@/lib/draft/turn-order';
import type { DraftView, SeenEvent } from '@/lib/draft/view';
import { useCaptainNames } from '../use-captain-names';

/** Gives a finished turn in a few words: "Ban for Lions: Franks". */
export function useEventWords(view: DraftView): (event: SeenEvent) => string {
  const t = useTranslations('draft');
  const actions = useTranslations('rules.action');
  const optionLabel = useOptionLabel();
  const names = useCaptainNames(view);
  return (event) => {
    const { action, owner } = turnAt(view.preset, event.turn);
    if (event.type === 'control') return actions(action);
    const chosen = event.type === 'choice' && chosenOption(view.preset, event.option);
    const option = chosen ? optionLabel(chosen) : t(event.type === 'masked' ? 'slots.masked' : 'slots.skipped');
    return owner === 'none'
      ? t('events.forNeither', { action: actions(action), option })
      : t('events.forCaptain', { action: actions(action), name: names[owner], option });
  };
}
