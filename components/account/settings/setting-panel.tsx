import { LockKeyhole } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import { Panel } from '@/components/ui/panel';
import type { AccountOverview } from '@/lib/account/account-overview';

export interface SettingProps {
  account: AccountOverview;
  /** The sign-in is too old for sensitive acts. */
  locked: boolean;
}

/** A panel that, while locked, points to where it is unlocked. Its controls disable themselves. */
export function SettingPanel({ locked, ...props }: { locked: boolean } & ComponentProps<typeof Panel>): ReactNode {
  const t = useTranslations('account.confirm');
  const unlock = (
    <a href="#confirm" className="link flex items-center gap-1.5 text-sm">
      <LockKeyhole aria-hidden className="size-4" />
      {t('unlock')}
    </a>
  );
  return <Panel actions={locked && unlock} {...props} />;
}
