import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { AccountBanner } from '@/components/account/account-banner';
import { ConfirmPanel } from '@/components/account/settings/confirm-panel';
import { NamePanel, PasswordPanel, RecoveryPanel } from '@/components/account/settings/credential-panels';
import { DeletePanel, ExportPanel, SessionsPanel } from '@/components/account/settings/leaving-panels';
import { ProvidersPanel } from '@/components/account/settings/providers-panel';
import { TokensPanel } from '@/components/account/settings/tokens-panel';
import { TripNotice } from '@/components/account/trip-notice';
import { ButtonLink } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { profileHref } from '@/lib/account/profile-href';
import { parseTripReport } from '@/lib/account/provider';
import { requireSession } from '@/lib/server/accounts/current-user';
import { getAccount } from '@/lib/server/accounts/get-account';
import { offeredProviders } from '@/lib/server/accounts/provider-settings';
import { services } from '@/lib/server/services';
import * as actions from './actions';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('account'))('settings.title') };
}

export default async function AccountPage(props: {
  searchParams: Promise<Record<string, unknown>>;
}): Promise<ReactNode> {
  const { id, fresh } = await requireSession('/account');
  const { db, settings } = services();
  const t = await getTranslations('account.settings');
  const account = await getAccount(db, id);
  const offered = offeredProviders(settings.providers);
  const report = parseTripReport(await props.searchParams);
  const shared = { account, locked: !fresh };
  return (
    <Page>
      <AccountBanner user={account} eyebrow={t('title')}>
        <ButtonLink href={profileHref(account)}>{t('viewProfile')}</ButtonLink>
      </AccountBanner>
      {report && <TripNotice {...report} />}
      {!fresh && (
        <ConfirmPanel
          account={account}
          offered={offered}
          withPassword={actions.confirmWithPassword}
          withProvider={actions.confirmWithProvider}
        />
      )}
      <div className="grid gap-6 lg:grid-cols-2">
        <NamePanel {...shared} action={actions.rename} />
        <PasswordPanel {...shared} action={actions.setPassword} />
        <ProvidersPanel {...shared} offered={offered} link={actions.link} unlink={actions.unlink} />
        <RecoveryPanel {...shared} action={actions.renewRecoveryCode} />
        <TokensPanel {...shared} create={actions.createToken} revoke={actions.revokeToken} />
        <SessionsPanel account={account} action={actions.signOutEverywhere} />
        <ExportPanel locked={!fresh} />
        <DeletePanel {...shared} action={actions.deleteAccount} />
      </div>
    </Page>
  );
}
