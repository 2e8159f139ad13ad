import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import Link from 'next/link';
import { Suspense, type ReactNode } from 'react';
import { createDraftAction } from '@/app/draft/actions';
import { HiddenNotice, ReportLink } from '@/app/report/report-link';
import { CreateDraftForm } from '@/components/draft/create-draft-form';
import { Byline } from '@/components/library/byline';
import { OptionGallery } from '@/components/library/option-gallery';
import { PresetAbout } from '@/components/library/preset-about';
import { PresetActions } from '@/components/library/preset-actions';
import { PresetNotices } from '@/components/library/preset-notices';
import { RatesLoading } from '@/components/library/rates-panel';
import { SharePanel } from '@/components/library/share-panel';
import { VersionList } from '@/components/library/version-list';
import { Findings } from '@/components/preset/findings';
import { FormatInWords } from '@/components/preset/format-in-words';
import { TurnLegend, TurnStrip } from '@/components/preset/turn-strip';
import { Page, PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { allOptions } from '@/lib/preset/preset';
import { turnWarnings } from '@/lib/preset/turn-warnings';
import { currentUser } from '@/lib/server/accounts/current-user';
import { getForkCredit } from '@/lib/server/presets/get-fork-credit';
import { listVersions } from '@/lib/server/presets/list-versions';
import { hasStarred } from '@/lib/server/presets/stars';
import { services } from '@/lib/server/services';
import { loadPreset } from '../load-preset';
import { setArchived, setStarred } from './actions';
import { describePreset, type PresetPageProps } from './describe';
import { PresetUse } from './preset-use';

const VERSIONS_SHOWN = 5;

export const generateMetadata: (props: PresetPageProps) => Promise<Metadata> = describePreset;

export default async function PresetPage({ params }: PresetPageProps): Promise<ReactNode> {
  const stored = await loadPreset((await params).id);
  const { id, preset, version, newestVersion, owner, starter } = stored;
  const { db, settings } = services();
  const user = await currentUser();
  const owned = user !== null && user.id === owner?.id;
  const t = await getTranslations('library');
  const help = await getTranslations('help');
  const size = { turns: preset.turns.length, options: allOptions(preset).length };

  return (
    <Page>
      <HiddenNotice kind="preset" id={id} />
      <PageHeader
        eyebrow={owner ? <Byline owner={owner} /> : t(starter ? 'view.starter' : 'view.preset')}
        title={preset.name.trim() || t('untitled')}
        description={newestVersion > 1 ? t('view.summary', { ...size, version }) : t('summary', size)}
        actions={
          <PresetActions
            record={stored}
            version={version}
            owned={owned}
            starred={user !== null && (await hasStarred(db, { userId: user.id, presetId: id }))}
            setStarred={setStarred}
          />
        }
      />
      <PresetNotices
        record={stored}
        version={version}
        restore={owned ? setArchived.bind(null, id, false) : undefined}
      />
      <PresetAbout record={stored} credit={await getForkCredit(db, id, user?.id)} owned={owned} />
      <Findings findings={[...turnWarnings(preset)]} />
      <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_22rem] lg:grid-rows-[auto_1fr]">
        <Panel title={t('view.turns')}>
          <TurnStrip turns={preset.turns} />
          <TurnLegend turns={preset.turns} />
        </Panel>
        <div className="flex min-w-0 flex-col gap-6 lg:row-span-2">
          <CreateDraftForm key={version} presetId={id} version={version} preset={preset} create={createDraftAction} />
          <SharePanel record={stored} version={version} publicUrl={settings.publicUrl} />
          {newestVersion > 1 && (
            <VersionList id={id} shown={version} versions={await listVersions(db, stored, VERSIONS_SHOWN)} />
          )}
        </div>
        <div className="flex min-w-0 flex-col gap-6">
          <Panel
            title={t('view.format')}
            actions={
              <Link href="/help" prefetch={false} className="link text-sm">
                {help('title')}
              </Link>
            }
          >
            <FormatInWords preset={preset} />
          </Panel>
          <Panel title={t('view.options')}>
            <OptionGallery pools={preset.pools} />
          </Panel>
        </div>
      </div>
      <Suspense fallback={<RatesLoading />}>
        <PresetUse stored={stored} />
      </Suspense>
      {stored.visibility !== 'private' && <ReportLink kind="preset" id={id} />}
    </Page>
  );
}
