import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { AccountGate } from '@/components/account/account-gate';
import { returnPath } from '@/lib/account/return-path';
import { currentUser } from '@/lib/server/accounts/current-user';
import { offeredProviders } from '@/lib/server/accounts/provider-settings';
import { services } from '@/lib/server/services';
import { signInWithProvider } from '../sign-in/actions';
import { signUp } from './actions';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('account'))('signUp.title') };
}

export default async function SignUpPage(props: { searchParams: Promise<{ next?: unknown }> }): Promise<ReactNode> {
  const next = returnPath((await props.searchParams).next);
  if (await currentUser()) redirect(next);
  return (
    <AccountGate
      purpose="signUp"
      action={signUp}
      next={next}
      providers={offeredProviders(services().settings.providers)}
      providerAction={signInWithProvider}
    />
  );
}
