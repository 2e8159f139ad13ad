import { ArrowLeft } from 'lucide-react';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Comparison } from '@/components/library/comparison';
import { VersionChooser } from '@/components/library/version-chooser';
import { ButtonLink } from '@/components/ui/button';
import { Page, PageHeader } from '@/components/ui/page';
import { firstParam, type SearchParams } from '@/lib/library/library-query';
import { versionCode } from '@/lib/library/version-code';
import { listVersions } from '@/lib/server/presets/list-versions';
import { services } from '@/lib/server/services';
import { loadPreset } from '../../load-preset';
import type { PresetPageProps } from '../describe';

const VERSIONS_OFFERED = 500;

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('library.compare'))('title'), robots: { index: false } };
}

export default async function ComparePage({
  params,
  searchParams,
}: PresetPageProps & { searchParams: Promise<SearchParams> }): Promise<ReactNode> {
  const stored = await loadPreset((await params).id);
  const { id } = stored;
  const query = await searchParams;
  const asked = (name: string): number => Number.parseInt(firstParam(query, name));
  const after = await loadPreset(versionCode(id, asked('to') || stored.version));
  const before = await loadPreset(versionCode(id, asked('from') || Math.max(1, after.version - 1)));
  const t = await getTranslations('library');
  return (
    <Page>
      <PageHeader
        eyebrow={stored.preset.name.trim() || t('untitled')}
        title={t('compare.title')}
        actions={
          <ButtonLink href={`/preset/${id}`} prefetch={false}>
            <ArrowLeft aria-hidden />
            {t('compare.back')}
          </ButtonLink>
        }
      />
      <VersionChooser
        id={id}
        from={before.version}
        to={after.version}
        versions={await listVersions(services().db, stored, VERSIONS_OFFERED)}
      />
      <Comparison id={id} before={before} after={after} />
    </Page>
  );
}
