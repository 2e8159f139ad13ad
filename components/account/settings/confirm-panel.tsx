import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Panel } from '@/components/ui/panel';
import { type AccountOverview, FRESH_MINUTES } from '@/lib/account/account-overview';
import type { FormAction } from '@/lib/account/form-state';
import { type Provider, PROVIDER_NAMES } from '@/lib/account/provider';
import { AccountForm, PasswordField, SubmitButton } from '../account-form';
import { ProviderIcon } from '../provider-icon';

interface ConfirmPanelProps {
  account: AccountOverview;
  offered: Provider[];
  withPassword: FormAction;
  withProvider: FormAction;
}

export function ConfirmPanel({ account, offered, withPassword, withProvider }: ConfirmPanelProps): ReactNode {
  const t = useTranslations('account');
  const providers = account.identities.map(({ provider }) => provider).filter((provider) => offered.includes(provider));
  return (
    <Panel
      id="confirm"
      title={t('confirm.title')}
      description={t('confirm.lead', { minutes: FRESH_MINUTES })}
      className="scroll-mt-4 border-gold"
    >
      <div className="flex flex-wrap items-end gap-3">
        {account.hasPassword && (
          <AccountForm
            action={withPassword}
            fields={{ account: account.id }}
            className="flex w-full max-w-md flex-wrap items-end gap-3"
          >
            <PasswordField label={t('confirm.password')} className="flex-1" />
            <SubmitButton variant="primary">{t('confirm.submit')}</SubmitButton>
          </AccountForm>
        )}
        {providers.map((provider) => (
          <AccountForm key={provider} action={withProvider} fields={{ account: account.id, provider }}>
            <SubmitButton icon={<ProviderIcon provider={provider} />}>
              {t('confirm.with', { provider: PROVIDER_NAMES[provider] })}
            </SubmitButton>
          </AccountForm>
        ))}
        {!account.hasPassword && providers.length === 0 && (
          <Link href="/sign-in/recover" className="link text-sm">
            {t('confirm.withCode')}
          </Link>
        )}
      </div>
    </Panel>
  );
}
