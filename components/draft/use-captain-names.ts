import { useTranslations } from 'next-intl';
import type { DraftView } from '@/lib/draft/view';
import type { Side } from '@/lib/preset/preset';

/** A seat without a name goes by its side. */
export function useCaptainNames({ seats, bot }: Pick<DraftView, 'seats' | 'bot'>): Record<Side, string> {
  const sides = useTranslations('common.side');
  const t = useTranslations('draft.seat');
  const nameOf = (side: Side): string => seats[side].name || (side === bot ? t('bot') : sides(side));
  return { host: nameOf('host'), guest: nameOf('guest') };
}
