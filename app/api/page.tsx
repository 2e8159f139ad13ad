import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { CodeBlock } from '@/components/api-docs/code-block';
import { OperationList } from '@/components/api-docs/operation-list';
import { Button, buttonClass } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { Page, PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { overlayExample } from '@/lib/api/overlay-example';
import { ENDPOINTS } from '@/lib/server/api/endpoints';
import { searchPresets } from '@/lib/server/presets/search-presets';
import { services } from '@/lib/server/services';

const DOCUMENT = '/api/v1/openapi.json';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('apiDocs'))('title') };
}

export default async function ApiPage(): Promise<ReactNode> {
  const t = await getTranslations('apiDocs');
  const { db, settings } = services();
  const [starter] = (await searchPresets(db, { starter: true, pageSize: 1 })).presets;
  const order = JSON.stringify({ presetId: starter?.id ?? 'AbCdE', hostName: 'Lions', guestName: 'Eagles' });
  const code = (text: ReactNode): ReactNode => <code className="wrap-anywhere">{text}</code>;
  const account = (text: ReactNode): ReactNode => (
    <Link href="/account" prefetch={false} className="link">
      {text}
    </Link>
  );
  const document = (
    <a href={DOCUMENT} className={buttonClass()}>
      {t('document')}
    </a>
  );
  return (
    <Page>
      <PageHeader title={t('title')} description={t('description')} actions={document} />
      <Panel title={t('start.title')} description={t.rich('start.detail', { code, account })}>
        <CodeBlock label={t('start.example')}>{`curl ${settings.publicUrl}/api/v1/drafts -d '${order}'`}</CodeBlock>
      </Panel>
      {[...new Set(ENDPOINTS.map(({ group }) => group))].map((group) => (
        <Panel key={group} title={<span lang="en">{group}</span>}>
          <OperationList operations={ENDPOINTS.filter((endpoint) => endpoint.group === group)} />
        </Panel>
      ))}
      <Panel title={t('overlay.title')} description={t.rich('overlay.detail', { code })}>
        <form action="/api/overlay-example.html" className="mb-4 flex max-w-md items-end gap-2">
          <TextField name="draft" label={t('overlay.code')} required className="flex-1" />
          <Button type="submit">{t('overlay.open')}</Button>
        </form>
        <CodeBlock label={t('overlay.source')}>{overlayExample(settings.publicUrl)}</CodeBlock>
      </Panel>
      <Panel title={t('old.title')}>
        <p className="text-sm">{t.rich('old.detail', { code })}</p>
      </Panel>
    </Page>
  );
}
