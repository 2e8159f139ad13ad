import { Copy, Download, Pencil } from 'lucide-react';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { createDraftAction } from '@/app/draft/actions';
import { CreateDraftForm } from '@/components/draft/create-draft-form';
import { Findings } from '@/components/preset/findings';
import { FormatInWords } from '@/components/preset/format-in-words';
import { OptionGallery } from '@/components/library/option-gallery';
import { TurnLegend, TurnStrip } from '@/components/preset/turn-strip';
import { buttonClass, ButtonLink } from '@/components/ui/button';
import { CopyField } from '@/components/ui/copy-field';
import { Page, PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { allOptions } from '@/lib/preset/preset';
import { turnWarnings } from '@/lib/preset/turn-warnings';
import { currentUser } from '@/lib/server/accounts/current-user';
import { services } from '@/lib/server/services';
import { loadPreset } from '../load-preset';

interface PresetPageProps {
  params: Promise<{ id: string }>;
}

async function describe({ params }: PresetPageProps): Promise<{ title: string; description: string }> {
  const { preset } = await loadPreset((await params).id);
  const t = await getTranslations('library');
  return {
    title: preset.name.trim() || t('untitled'),
    description: t('summary', { turns: preset.turns.length, options: allOptions(preset).length }),
  };
}

export const generateMetadata: (props: PresetPageProps) => Promise<Metadata> = describe;

export default async function PresetPage(props: PresetPageProps): Promise<ReactNode> {
  const { id, preset, version, owner, starter } = await loadPreset((await props.params).id);
  const { title, description } = await describe(props);
  const user = await currentUser();
  const t = await getTranslations('library.view');

  return (
    <Page>
      <PageHeader
        eyebrow={owner ? t('by', { name: owner.name }) : t(starter ? 'starter' : 'preset')}
        title={title}
        description={version > 1 ? `${description} · ${t('version', { version })}` : description}
        actions={
          <>
            {user && user.id === owner?.id && (
              <ButtonLink href={`/preset/${id}/edit`}>
                <Pencil aria-hidden />
                {t('edit')}
              </ButtonLink>
            )}
            <ButtonLink href={`/preset/create?from=${id}`} prefetch={false}>
              <Copy aria-hidden />
              {t('copy')}
            </ButtonLink>
          </>
        }
      />
      <Findings findings={[...turnWarnings(preset)]} />
      <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_22rem] lg:grid-rows-[auto_1fr]">
        <Panel title={t('turns')}>
          <TurnStrip turns={preset.turns} />
          <TurnLegend turns={preset.turns} />
        </Panel>
        <div className="flex min-w-0 flex-col gap-6 lg:row-span-2">
          <CreateDraftForm presetId={id} version={version} preset={preset} create={createDraftAction} />
          <Panel title={t('share')}>
            <CopyField
              label={t('link')}
              value={`${services().settings.publicUrl}/preset/${id}`}
              hint={t('code', { id })}
            />
            <a
              href={`/api/preset/${id}`}
              download={`preset-${id}.json`}
              className={buttonClass({ className: 'mt-4 w-full' })}
            >
              <Download aria-hidden />
              {t('export')}
            </a>
          </Panel>
        </div>
        <div className="flex min-w-0 flex-col gap-6">
          <Panel title={t('format')}>
            <FormatInWords preset={preset} />
          </Panel>
          <Panel title={t('options')}>
            <OptionGallery pools={preset.pools} />
          </Panel>
        </div>
      </div>
    </Page>
  );
}
