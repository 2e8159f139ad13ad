import { LogOut } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import type { User } from '@/lib/account/user';
import { SignInLink } from './sign-in-link';

export function AccountStatus({ user, signOut }: { user: User | null; signOut: () => Promise<void> }): ReactNode {
  const t = useTranslations('account');
  if (!user) return <SignInLink />;
  return (
    <form action={signOut} className="flex shrink-0 items-center gap-2 border-l pl-1 sm:pl-4">
      <p className="max-w-32 truncate text-sm font-semibold max-sm:sr-only lg:max-w-64">
        <span className="sr-only">{t('signedInAs')} </span>
        <bdi>{user.name}</bdi>
      </p>
      <Button type="submit" variant="ghost" size="sm">
        <LogOut aria-hidden />
        <span className="max-lg:sr-only">{t('signOut')}</span>
      </Button>
    </form>
  );
}
