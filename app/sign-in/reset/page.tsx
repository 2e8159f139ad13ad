import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { AccountForm, PasswordField, SubmitButton } from '@/components/account/account-form';
import { Gatehouse } from '@/components/account/gatehouse';
import { ResetToken } from '@/components/account/reset-token';
import { resetPassword } from '../actions';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('admin.reset'))('title'), robots: 'noindex' };
}

export default async function ResetPage(): Promise<ReactNode> {
  const t = await getTranslations();
  return (
    <Gatehouse title={t('admin.reset.title')} lead={t('admin.reset.lead')}>
      <AccountForm action={resetPassword} className="flex flex-col gap-5">
        <ResetToken />
        <PasswordField label={t('account.newPassword')} isNew />
        <SubmitButton variant="primary" size="lg">
          {t('admin.reset.submit')}
        </SubmitButton>
      </AccountForm>
    </Gatehouse>
  );
}
