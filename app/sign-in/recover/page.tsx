import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { AccountForm, NameField, PasswordField, SubmitButton } from '@/components/account/account-form';
import { Gatehouse } from '@/components/account/gatehouse';
import { TextField } from '@/components/ui/fields';
import { recover } from '../actions';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('account'))('recover.title') };
}

export default async function RecoverPage(): Promise<ReactNode> {
  const t = await getTranslations('account');
  const other = t.rich('recover.other', {
    link: (text) => (
      <Link href="/sign-in?next=/account" className="link">
        {text}
      </Link>
    ),
  });
  return (
    <Gatehouse title={t('recover.title')} lead={t('recover.lead')} footer={other}>
      <AccountForm action={recover} className="flex flex-col gap-5">
        <NameField label={t('name')} autoComplete="username" />
        <TextField
          name="code"
          label={t('code.label')}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          required
        />
        <PasswordField label={t('newPassword')} isNew />
        <SubmitButton variant="primary" size="lg">
          {t('recover.submit')}
        </SubmitButton>
      </AccountForm>
    </Gatehouse>
  );
}
