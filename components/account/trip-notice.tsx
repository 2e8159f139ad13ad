import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import { PROVIDER_NAMES, type TripReport } from '@/lib/account/provider';

export function TripNotice({ provider, outcome }: TripReport): ReactNode {
  const t = useTranslations('account.trip');
  const tone = outcome === 'linked' ? 'success' : outcome === 'cancelled' ? 'info' : 'error';
  return <Notice tone={tone}>{t(outcome, { provider: PROVIDER_NAMES[provider] })}</Notice>;
}
