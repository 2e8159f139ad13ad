import { getNow, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { DraftList } from '@/components/lobby/draft-list';
import { RatesPanel } from '@/components/library/rates-panel';
import type { StoredPreset } from '@/lib/server/presets/get-preset';
import { ratesOf, recentDraftsOf } from '@/lib/server/presets/preset-drafts';
import { services } from '@/lib/server/services';

/** Recent drafts and rates. The first count of a popular preset takes a moment, which the page does not wait for. */
export async function PresetUse({ stored }: { stored: StoredPreset }): Promise<ReactNode> {
  const { db } = services();
  const t = await getTranslations('library.view');
  return (
    <>
      <RatesPanel rates={await ratesOf(db, stored)} />
      <DraftList title={t('recent')} drafts={await recentDraftsOf(db, stored)} now={(await getNow()).getTime()} />
    </>
  );
}
