import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { Gatehouse } from '@/components/account/gatehouse';
import { Notice } from '@/components/ui/notice';
import { suspensionNotice, suspensionOf } from '@/lib/server/accounts/suspension';
import { services } from '@/lib/server/services';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('admin.suspended'))('title'), robots: 'noindex' };
}

export default async function SuspendedPage(): Promise<ReactNode> {
  const notice = await suspensionNotice.read();
  const reason = (notice && (await suspensionOf(services().db, notice.userId))) ?? redirect('/sign-in');
  const t = await getTranslations('admin');
  return (
    <Gatehouse title={t('suspended.title')} lead={t('suspended.lead')}>
      <Notice tone="warning" title={t('reason')} className="wrap-anywhere whitespace-pre-line">
        {reason}
      </Notice>
    </Gatehouse>
  );
}
