import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { PresetEditor } from '@/components/preset/editor/preset-editor';
import { Page, PageHeader } from '@/components/ui/page';
import { requireUser } from '@/lib/server/accounts/current-user';
import { listOffered } from '@/lib/server/catalog/list-added';
import { services } from '@/lib/server/services';
import { savePreset } from '../../actions';
import { loadPreset } from '../../load-preset';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('presets.editor'))('editTitle') };
}

/** An edit of an older version is saved on top of the newest, which is how a change is taken back. */
export default async function EditPresetPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const code = (await params).id;
  const { id, preset, newestVersion, owner } = await loadPreset(code);
  const user = await requireUser(`/preset/${code}/edit`);
  if (owner?.id !== user.id) redirect(`/preset/${id}`);
  const t = await getTranslations('presets.editor');
  return (
    <Page width="wide">
      <PageHeader title={t('editTitle')} description={t('editDescription')} />
      <PresetEditor
        initial={preset}
        target={{ id, version: newestVersion }}
        workId={`${user.id}.edit.${code}`}
        added={await listOffered(services().db)}
        action={savePreset}
      />
    </Page>
  );
}
