import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ClockRules } from '@/lib/preset/clock';

/** One sentence, with no element around it. */
export function ClockInWords({ clock }: { clock: ClockRules }): ReactNode {
  const t = useTranslations('clock');
  if (clock.turnSeconds === null) return t('untimed');
  return t('inWords', {
    seconds: clock.turnSeconds,
    reserve: clock.reserveSeconds,
    rule: clock.onTimeout === 'lose-ban' ? 'loseBan' : 'random',
    pauses: clock.pauseOnDisconnect ? 'yes' : 'no',
  });
}
