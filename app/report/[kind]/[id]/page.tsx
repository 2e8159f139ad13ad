import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { AdminForm } from '@/components/admin/admin-form';
import { Button } from '@/components/ui/button';
import { TextAreaField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { Page, PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { readTarget, REPORTABLE } from '@/lib/admin/target';
import { findTarget } from '@/lib/server/admin/find-target';
import { services } from '@/lib/server/services';
import { sendReport } from '../../actions';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('admin.report'))('title'), robots: 'noindex' };
}

export default async function ReportPage(props: { params: Promise<{ kind: string; id: string }> }): Promise<ReactNode> {
  const target = readTarget(REPORTABLE, await props.params) ?? notFound();
  const found = await findTarget(services().db, target);
  if (!found?.shown) notFound();
  const t = await getTranslations('admin');
  return (
    <Page width="narrow">
      <PageHeader title={t('report.title')} description={t('report.lead')} />
      <Panel title={found.name} description={t(`kinds.${target.kind}`)} className="wrap-anywhere">
        <AdminForm
          action={sendReport}
          fields={{ ...target }}
          afterwards={<Notice tone="success">{t('report.thanks')}</Notice>}
        >
          <TextAreaField name="message" label={t('report.message')} rows={5} required />
          <Button type="submit" variant="primary" className="self-start">
            {t('report.send')}
          </Button>
        </AdminForm>
      </Panel>
    </Page>
  );
}
