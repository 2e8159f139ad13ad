import { ChevronDown, EyeOff, Gavel, LogOut, Settings, Shield } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import type { FormAction } from '@/lib/account/form-state';
import { profileHref } from '@/lib/account/profile-href';
import type { Standing, User } from '@/lib/account/user';
import { AccountForm, SubmitButton } from './account-form';
import { HeaderMenu } from './header-menu';
import { SignInLink } from './sign-in-link';
import { UserArms } from './user-arms';

const MENU_ID = 'account-menu';
const ITEM = { variant: 'ghost', className: 'justify-start' } as const;

export function AccountStatus({ user, signOut }: { user: (User & Standing) | null; signOut: FormAction }): ReactNode {
  const t = useTranslations('account');
  const adminWords = useTranslations('admin');
  if (!user) return <SignInLink />;
  return (
    <>
      <button
        type="button"
        popoverTarget={MENU_ID}
        className="flex h-9 shrink-0 items-center gap-2 rounded-sm px-1 text-sm font-semibold hover:bg-raised lg:px-2"
      >
        <UserArms user={user} className="size-7" />
        {user.hasHidden && <span aria-hidden className="-mt-5 -ml-4 size-2.5 rounded-full bg-danger" />}
        <span className="sr-only">{t('menu.label')} </span>
        <bdi className="max-w-48 truncate max-lg:sr-only">{user.name}</bdi>
        <ChevronDown aria-hidden className="size-4 text-muted max-sm:hidden" />
      </button>
      <HeaderMenu id={MENU_ID}>
        <p aria-hidden className="mb-1 truncate border-b px-4 pt-1 pb-2 font-display font-bold lg:hidden">
          <bdi>{user.name}</bdi>
        </p>
        <ButtonLink href={profileHref(user)} prefetch={false} {...ITEM}>
          <Shield aria-hidden />
          {t('menu.profile')}
        </ButtonLink>
        <ButtonLink href="/account" prefetch={false} {...ITEM}>
          <Settings aria-hidden />
          {t('settings.title')}
        </ButtonLink>
        {user.hasHidden && (
          <ButtonLink href="/account/hidden" prefetch={false} {...ITEM}>
            <EyeOff aria-hidden className="text-danger" />
            {adminWords('own.title')}
          </ButtonLink>
        )}
        {user.admin && (
          <ButtonLink href="/admin/reports" prefetch={false} {...ITEM}>
            <Gavel aria-hidden />
            {adminWords('title')}
          </ButtonLink>
        )}
        <AccountForm action={signOut} className="mt-1 flex flex-col gap-1 border-t pt-1">
          <SubmitButton icon={<LogOut aria-hidden />} {...ITEM}>
            {t('signOut')}
          </SubmitButton>
        </AccountForm>
      </HeaderMenu>
    </>
  );
}
