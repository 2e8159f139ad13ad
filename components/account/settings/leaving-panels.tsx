import { Download, LogOut } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Panel } from '@/components/ui/panel';
import type { FormAction } from '@/lib/account/form-state';
import type { User } from '@/lib/account/user';
import { AccountForm, NameField, SubmitButton } from '../account-form';
import { SettingPanel, type SettingProps } from './setting-panel';

export function SessionsPanel({ account, action }: { account: User; action: FormAction }): ReactNode {
  const t = useTranslations('account.sessions');
  return (
    <Panel title={t('title')} description={t('lead')}>
      <AccountForm action={action} fields={{ account: account.id }}>
        <SubmitButton icon={<LogOut aria-hidden />} className="self-start">
          {t('submit')}
        </SubmitButton>
      </AccountForm>
    </Panel>
  );
}

export function ExportPanel({ locked }: { locked: boolean }): ReactNode {
  const t = useTranslations('account.export');
  return (
    <SettingPanel locked={locked} title={t('title')} description={t('lead')}>
      <form action="/account/export">
        <Button type="submit" disabled={locked}>
          <Download aria-hidden />
          {t('submit')}
        </Button>
      </form>
    </SettingPanel>
  );
}

export function DeletePanel({ account, locked, action }: SettingProps & { action: FormAction }): ReactNode {
  const t = useTranslations('account.delete');
  return (
    <SettingPanel locked={locked} title={t('title')} description={t('lead')} className="border-danger/50 lg:col-span-2">
      <div className="grid gap-6 lg:grid-cols-2 lg:gap-18">
        <dl className="space-y-3 text-sm">
          {(['goes', 'stays'] as const).map((fate) => (
            <div key={fate}>
              <dt className="eyebrow mb-1">{t(`${fate}.title`)}</dt>
              <dd>{t(`${fate}.text`)}</dd>
            </div>
          ))}
        </dl>
        <AccountForm action={action} fields={{ account: account.id }}>
          <NameField label={t('label')} disabled={locked} />
          <SubmitButton variant="danger" disabled={locked} className="self-start">
            {t('submit')}
          </SubmitButton>
        </AccountForm>
      </div>
    </SettingPanel>
  );
}
