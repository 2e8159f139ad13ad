import { KeyRound } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import type { FormAction } from '@/lib/account/form-state';
import { AccountForm, NameField, PasswordField, SubmitButton } from '../account-form';
import { SettingPanel, type SettingProps } from './setting-panel';

type PanelProps = SettingProps & { action: FormAction };

export function NamePanel({ account, locked, action }: PanelProps): ReactNode {
  const t = useTranslations('account.rename');
  return (
    <SettingPanel locked={locked} title={t('title')} description={t('lead')}>
      <AccountForm action={action} fields={{ account: account.id }} success={t('done')}>
        <NameField
          key={account.name}
          label={t('label')}
          hint={t('hint')}
          defaultValue={account.name}
          disabled={locked}
        />
        <SubmitButton disabled={locked} className="self-start">
          {t('submit')}
        </SubmitButton>
      </AccountForm>
    </SettingPanel>
  );
}

export function PasswordPanel({ account, locked, action }: PanelProps): ReactNode {
  const t = useTranslations('account');
  const kind = account.hasPassword ? 'change' : 'add';
  return (
    <SettingPanel locked={locked} title={t('password')} description={t(`setPassword.${kind}.lead`)}>
      <AccountForm action={action} fields={{ account: account.id }} success={t('setPassword.done')}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={account.name} />
        <PasswordField label={t('newPassword')} isNew disabled={locked} />
        <SubmitButton disabled={locked} className="self-start">
          {t(`setPassword.${kind}.submit`)}
        </SubmitButton>
      </AccountForm>
    </SettingPanel>
  );
}

export function RecoveryPanel({ account, locked, action }: PanelProps): ReactNode {
  const t = useTranslations('account.code');
  return (
    <SettingPanel locked={locked} title={t('label')} description={t('about')}>
      <AccountForm action={action} fields={{ account: account.id }}>
        {account.hasRecoveryCode ? <p className="text-sm">{t('have')}</p> : <Notice tone="warning">{t('none')}</Notice>}
        <SubmitButton icon={<KeyRound aria-hidden />} disabled={locked} className="self-start">
          {t('renew')}
        </SubmitButton>
      </AccountForm>
    </SettingPanel>
  );
}
