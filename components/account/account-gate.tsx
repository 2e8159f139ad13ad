import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { FormAction } from '@/lib/account/form-state';
import { type Provider, PROVIDER_NAMES } from '@/lib/account/provider';
import { accountPageHref } from '@/lib/account/return-path';
import { AccountForm, NameField, PasswordField, SubmitButton } from './account-form';
import { Gatehouse } from './gatehouse';
import { ProviderIcon } from './provider-icon';

interface AccountGateProps {
  purpose: 'signIn' | 'signUp';
  action: FormAction;
  /** The path to go to afterwards. */
  next: string;
  providers: Provider[];
  providerAction: FormAction;
  /** Notices about what led here. */
  children?: ReactNode;
}

/** The whole of the sign-in or the sign-up page. */
export function AccountGate({
  purpose,
  action,
  next,
  providers,
  providerAction,
  children,
}: AccountGateProps): ReactNode {
  const t = useTranslations('account');
  const isNew = purpose === 'signUp';
  const other = t.rich(`${purpose}.other`, {
    link: (text) => (
      <Link href={accountPageHref(isNew ? '/sign-in' : '/sign-up', next)} className="link">
        {text}
      </Link>
    ),
  });
  return (
    <Gatehouse title={t(`${purpose}.title`)} lead={t(`${purpose}.lead`)} footer={other}>
      <div className="flex flex-col gap-5">
        {children}
        <AccountForm action={action} fields={{ next }} className="flex flex-col gap-5">
          <NameField label={t('name')} hint={isNew && t('nameHint')} autoComplete="username" />
          <PasswordField label={t('password')} isNew={isNew} />
          <SubmitButton variant="primary" size="lg">
            {t(`${purpose}.submit`)}
          </SubmitButton>
        </AccountForm>
        {!isNew && (
          <Link href="/sign-in/recover" className="link self-center text-sm">
            {t('signIn.forgot')}
          </Link>
        )}
        {providers.length > 0 && (
          <div className="flex flex-col gap-3">
            <p className="eyebrow flex items-center gap-3 before:flex-1 before:border-t after:flex-1 after:border-t">
              {t('or')}
            </p>
            {providers.map((provider) => (
              <AccountForm key={provider} action={providerAction} fields={{ provider, next }}>
                <SubmitButton icon={<ProviderIcon provider={provider} />}>
                  {t('continueWith', { provider: PROVIDER_NAMES[provider] })}
                </SubmitButton>
              </AccountForm>
            ))}
          </div>
        )}
      </div>
    </Gatehouse>
  );
}
