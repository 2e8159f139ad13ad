import { Archive, ArchiveRestore } from 'lucide-react';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { DetailsForm } from '@/components/library/details-form';
import { Button } from '@/components/ui/button';
import { Page, PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { requireUser } from '@/lib/server/accounts/current-user';
import { loadPreset } from '../../load-preset';
import { changeDetails, setArchived } from '../actions';
import type { PresetPageProps } from '../describe';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('library.details'))('title') };
}

export default async function DetailsPage({ params }: PresetPageProps): Promise<ReactNode> {
  const { id, preset, owner, archived, description, tags, visibility } = await loadPreset((await params).id);
  const user = await requireUser(`/preset/${id}/details`);
  if (owner?.id !== user.id) redirect(`/preset/${id}`);
  const t = await getTranslations('library');
  return (
    <Page className="max-w-3xl!">
      <PageHeader
        eyebrow={preset.name.trim() || t('untitled')}
        title={t('details.title')}
        description={t('details.intro')}
      />
      <DetailsForm id={id} initial={{ description, tags, visibility }} save={changeDetails} />
      <Panel title={t('archive.title')} description={t(archived ? 'archive.notice' : 'archive.detail')}>
        <form action={setArchived.bind(null, id, !archived)}>
          <Button type="submit">
            {archived ? <ArchiveRestore aria-hidden /> : <Archive aria-hidden />}
            {t(archived ? 'archive.restore' : 'archive.action')}
          </Button>
        </form>
      </Panel>
    </Page>
  );
}
