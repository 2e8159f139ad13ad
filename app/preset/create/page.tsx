import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { PresetEditor } from '@/components/preset/editor/preset-editor';
import { ButtonLink } from '@/components/ui/button';
import { Page, PageHeader } from '@/components/ui/page';
import { accountPageHref } from '@/lib/account/return-path';
import { RANKED_CIVILISATIONS } from '@/lib/catalog/civilisations';
import { versionCode } from '@/lib/library/version-code';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { DEFAULT_POOL_ID, DEFAULT_POOL_NAME, type Preset } from '@/lib/preset/preset';
import { currentUser } from '@/lib/server/accounts/current-user';
import { listOffered } from '@/lib/server/catalog/list-added';
import { services } from '@/lib/server/services';
import { savePreset } from '../actions';
import { loadPreset } from '../load-preset';

const BLANK: Preset = {
  name: '',
  pools: [{ id: DEFAULT_POOL_ID, name: DEFAULT_POOL_NAME, kind: 'civilisations', options: [...RANKED_CIVILISATIONS] }],
  turns: [],
  limits: [],
};

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('presets.editor'))('createTitle') };
}

export default async function CreatePresetPage({
  searchParams,
}: {
  searchParams: Promise<{ from?: string | string[] }>;
}): Promise<ReactNode> {
  const [from] = [(await searchParams).from].flat();
  const source = from ? await loadPreset(from) : undefined;
  const user = await currentUser();
  const path = from ? `/preset/create?${new URLSearchParams({ from })}` : '/preset/create';
  const workIdOf = (userId: string): string => `${userId}.new.${from ?? ''}`;
  const t = await getTranslations('presets.editor');
  const help = await getTranslations('help');

  function copyOf(preset: Preset): Preset {
    const name = t('copyName', { name: preset.name });
    return name.length > MAX_NAME_LENGTH ? preset : { ...preset, name };
  }

  return (
    <Page width="wide">
      <PageHeader
        title={t('createTitle')}
        description={source ? t('forkDescription', { name: source.preset.name }) : t('createDescription')}
        actions={
          <ButtonLink href="/help" prefetch={false}>
            {help('title')}
          </ButtonLink>
        }
      />
      <PresetEditor
        initial={source ? copyOf(source.preset) : BLANK}
        defaultVisibility={source?.visibility === 'private' ? 'private' : undefined}
        forkOf={source && versionCode(source.id, source.version)}
        {...(user
          ? { workId: workIdOf(user.id), guestWorkId: workIdOf('') }
          : { workId: workIdOf(''), signInHref: accountPageHref('/sign-in', path) })}
        added={await listOffered(services().db)}
        action={savePreset}
      />
    </Page>
  );
}
