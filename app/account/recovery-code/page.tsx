import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { AccountForm, SubmitButton } from '@/components/account/account-form';
import { Gatehouse } from '@/components/account/gatehouse';
import { CopyField } from '@/components/ui/copy-field';
import { returnPath } from '@/lib/account/return-path';
import { codeHandover } from '@/lib/server/accounts/code-handover';
import { requireUser } from '@/lib/server/accounts/current-user';
import { putCodeAway } from './actions';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('account'))('code.title') };
}

export default async function RecoveryCodePage(props: {
  searchParams: Promise<{ next?: unknown }>;
}): Promise<ReactNode> {
  const next = returnPath((await props.searchParams).next);
  const user = await requireUser(next);
  const handed = await codeHandover.read();
  if (handed?.userId !== user.id) redirect(next);

  const t = await getTranslations('account.code');
  const lead = t.rich('lead', { name: user.name, b: (text) => <bdi className="font-semibold text-ink">{text}</bdi> });
  return (
    <Gatehouse title={t('title')} lead={lead}>
      <CopyField
        label={t('label')}
        value={handed.code}
        hint={t('hint')}
        className="[&_div]:max-sm:flex-col [&_input]:text-center [&_input]:font-mono [&_input]:text-base [&_input]:font-bold [&_input]:text-gold"
      />
      <AccountForm action={putCodeAway} fields={{ next }} className="mt-6 flex flex-col gap-5">
        <SubmitButton variant="primary" size="lg">
          {t('saved')}
        </SubmitButton>
      </AccountForm>
    </Gatehouse>
  );
}
