import { useTranslations } from 'next-intl';
import { groupLetter } from '@/lib/tournament/format';
import type { Round } from '@/lib/tournament/rounds';

/** With `group`, a round of the groups is named as that group's. */
export function useRoundName(): (round: Round, group?: number | null) => string {
  const t = useTranslations('tournament');
  return ({ name, number }, group) =>
    group ? t('groupRound', { group: groupLetter(group), number }) : t('round', { name, number });
}
