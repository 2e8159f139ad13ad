import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { allOptions } from '@/lib/preset/preset';
import { loadPreset } from '../load-preset';

export interface PresetPageProps {
  params: Promise<{ id: string }>;
}

/** What a chat shows for a preset's link. Search engines are let in to public presets only. */
export async function describePreset({ params }: PresetPageProps): Promise<Metadata> {
  const { preset, description: written, visibility } = await loadPreset((await params).id);
  const t = await getTranslations('library');
  const title = preset.name.trim() || t('untitled');
  const description = written || t('summary', { turns: preset.turns.length, options: allOptions(preset).length });
  return { title, description, openGraph: { title, description }, robots: { index: visibility === 'public' } };
}
