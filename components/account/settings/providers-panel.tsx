import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { FormAction } from '@/lib/account/form-state';
import { type Provider, PROVIDER_NAMES, PROVIDERS } from '@/lib/account/provider';
import { AccountForm, SubmitButton } from '../account-form';
import { ProviderIcon } from '../provider-icon';
import { SettingPanel, type SettingProps } from './setting-panel';

interface ProvidersPanelProps extends SettingProps {
  offered: Provider[];
  link: FormAction;
  unlink: FormAction;
}

export function ProvidersPanel({ account, locked, offered, link, unlink }: ProvidersPanelProps): ReactNode {
  const t = useTranslations('account.providers');
  return (
    <SettingPanel locked={locked} title={t('title')} description={t('lead')}>
      <ul className="divide-y">
        {PROVIDERS.map((provider) => {
          const identity = account.identities.find((linked) => linked.provider === provider);
          const name = PROVIDER_NAMES[provider];
          const isOffered = offered.includes(provider);
          return (
            <li key={provider} className="py-3 first:pt-0 last:pb-0">
              <AccountForm
                key={String(Boolean(identity))}
                action={identity ? unlink : link}
                fields={{ account: account.id, provider }}
                className="flex flex-wrap items-center gap-3"
              >
                <ProviderIcon provider={provider} />
                <div className="min-w-0 flex-1 text-sm">
                  <p className="font-semibold">{name}</p>
                  <p className="text-muted">
                    {identity
                      ? t.rich('linkedAs', {
                          label: identity.label,
                          b: (text) => <bdi className="text-ink">{text}</bdi>,
                        })
                      : t(isOffered ? 'notLinked' : 'notOffered')}
                  </p>
                </div>
                {(identity || isOffered) && (
                  <SubmitButton size="sm" disabled={locked}>
                    {t(identity ? 'unlink' : 'link', { provider: name })}
                  </SubmitButton>
                )}
              </AccountForm>
            </li>
          );
        })}
      </ul>
    </SettingPanel>
  );
}
