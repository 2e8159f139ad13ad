import { useTranslations } from 'next-intl';
import type { DraftView } from '@/lib/draft/view';
import type { Side } from '@/lib/preset/preset';

/** A seat without a name goes by its side. */
export function useCaptainNames({ seats }: Pick<DraftView, 'seats'>): Record<Side, string> {
  const t = useTranslations('common.side');
  return { host: seats.host.name || t('host'), guest: seats.guest.name || t('guest') };
}
