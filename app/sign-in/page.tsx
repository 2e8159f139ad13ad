import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { AccountGate } from '@/components/account/account-gate';
import { TripNotice } from '@/components/account/trip-notice';
import { Notice } from '@/components/ui/notice';
import { parseTripReport } from '@/lib/account/provider';
import { returnPath } from '@/lib/account/return-path';
import { currentUser } from '@/lib/server/accounts/current-user';
import { offeredProviders } from '@/lib/server/accounts/provider-settings';
import { services } from '@/lib/server/services';
import { signIn, signInWithProvider } from './actions';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('account'))('signIn.title') };
}

export default async function SignInPage(props: {
  searchParams: Promise<Record<string, unknown>>;
}): Promise<ReactNode> {
  const query = await props.searchParams;
  const next = returnPath(query.next);
  if (await currentUser()) redirect(next);
  const t = await getTranslations('account.after');
  const report = parseTripReport(query);
  const { after } = query;
  return (
    <AccountGate
      purpose="signIn"
      action={signIn}
      next={next}
      providers={offeredProviders(services().settings.providers)}
      providerAction={signInWithProvider}
    >
      {report && <TripNotice {...report} />}
      {(after === 'signed-out' || after === 'deleted') && <Notice tone="success">{t(after)}</Notice>}
    </AccountGate>
  );
}
