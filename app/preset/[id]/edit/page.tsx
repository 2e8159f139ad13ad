import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { PresetEditor } from '@/components/preset/editor/preset-editor';
import { Page, PageHeader } from '@/components/ui/page';
import { requireUser } from '@/lib/server/accounts/current-user';
import { savePreset } from '../../actions';
import { loadPreset } from '../../load-preset';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('presets.editor'))('editTitle') };
}

export default async function EditPresetPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id, preset, version, owner } = await loadPreset((await params).id);
  const user = await requireUser(`/preset/${id}/edit`);
  if (owner?.id !== user.id) redirect(`/preset/${id}`);
  const t = await getTranslations('presets.editor');
  return (
    <Page width="wide">
      <PageHeader title={t('editTitle')} description={t('editDescription')} />
      <PresetEditor initial={preset} target={{ id, version }} workId={`${user.id}.edit.${id}`} action={savePreset} />
    </Page>
  );
}
