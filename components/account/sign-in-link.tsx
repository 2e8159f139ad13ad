'use client';

import { UserRound } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { usePathname, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { accountPageHref } from '@/lib/account/return-path';

/** Leads back to this page, or on to where this page was going to lead. */
export function SignInLink(): ReactNode {
  const t = useTranslations('account.signIn');
  const pathname = usePathname();
  const returnTo = useSearchParams().get('next') ?? pathname;
  return (
    <ButtonLink href={accountPageHref('/sign-in', returnTo)} size="sm" className="shrink-0 max-sm:px-2">
      <UserRound aria-hidden className="sm:hidden" />
      <span className="max-sm:sr-only">{t('title')}</span>
    </ButtonLink>
  );
}
