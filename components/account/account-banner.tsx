import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PageHeader } from '@/components/ui/page';
import type { User } from '@/lib/account/user';
import { UserArms } from './user-arms';

interface AccountBannerProps {
  user: User & { createdAt: Date };
  eyebrow: string;
  /** Actions. */
  children?: ReactNode;
}

export function AccountBanner({ user, eyebrow, children }: AccountBannerProps): ReactNode {
  const t = useTranslations('account');
  return (
    <div className="grid grid-cols-[auto_minmax(0,1fr)] items-start gap-4 sm:gap-6">
      <UserArms user={user} className="size-18 drop-shadow-lg sm:size-30" />
      <PageHeader
        eyebrow={eyebrow}
        title={<bdi>{user.name}</bdi>}
        description={t('memberSince', { date: user.createdAt })}
        actions={children}
      />
    </div>
  );
}
