import { useTranslations } from 'next-intl';
import { groupLetter } from '@/lib/tournament/format';
import type { Slot } from '@/lib/tournament/slot';
import type { MatchSummary } from '@/lib/tournament/views';

/** What stands in for a side that is not known. */
export function useOriginName(): (match: Pick<MatchSummary, 'origins' | 'status'>, slot: Slot) => string {
  const t = useTranslations('match');
  return ({ origins, status }, slot) => {
    const origin = origins?.[slot];
    if (origin && 'group' in origin) return t('fromGroup', { group: groupLetter(origin.group), place: origin.place });
    if (status === 'bye' || status === 'unneeded') return '–';
    return origin ? t('fromUpper', { number: origin.upperRound }) : t('unknownSide');
  };
}
