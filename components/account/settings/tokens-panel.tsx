import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { FormAction } from '@/lib/account/form-state';
import { AccountForm, NameField, SubmitButton } from '../account-form';
import { NewToken } from './new-token';
import { SettingPanel, type SettingProps } from './setting-panel';

export function TokensPanel({
  account,
  locked,
  create,
  revoke,
}: SettingProps & { create: FormAction; revoke: FormAction }): ReactNode {
  const t = useTranslations('account.tokens');
  const tokens = account.apiTokens;
  return (
    <SettingPanel locked={locked} title={t('title')} description={t('lead')} className="lg:col-span-2">
      <div className="grid gap-6 lg:grid-cols-2 lg:gap-18">
        <AccountForm action={create} fields={{ account: account.id }} className="flex min-w-0 flex-col gap-4">
          <NameField label={t('label')} placeholder={t('example')} disabled={locked} />
          <SubmitButton icon={<Plus aria-hidden />} disabled={locked} className="self-start">
            {t('create')}
          </SubmitButton>
          <NewToken liveIds={tokens.map(({ id }) => id)} />
        </AccountForm>
        {tokens.length === 0 ? (
          <p className="grid place-items-center rounded-md border border-dashed border-line-strong/60 p-6 text-center text-sm text-muted">
            {t('none')}
          </p>
        ) : (
          <ul className="min-w-0 divide-y">
            {tokens.map(({ id, name, createdAt, lastUsedAt }) => (
              <li key={id} className="py-3 first:pt-0 last:pb-0">
                <AccountForm
                  action={revoke}
                  fields={{ account: account.id, token: id }}
                  className="flex flex-wrap items-center gap-3"
                >
                  <div className="min-w-0 flex-1 text-sm">
                    <p id={`token-${id}`} className="font-semibold">
                      <bdi>{name}</bdi>
                    </p>
                    <p className="text-muted">
                      {lastUsedAt ? t('used', { createdAt, lastUsedAt }) : t('unused', { createdAt })}
                    </p>
                  </div>
                  <SubmitButton variant="danger" size="sm" aria-describedby={`token-${id}`}>
                    {t('revoke')}
                  </SubmitButton>
                </AccountForm>
              </li>
            ))}
          </ul>
        )}
      </div>
    </SettingPanel>
  );
}
