import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { LiveOverlay } from '@/components/overlay/live-overlay';
import { MAX_DELAY_SECONDS, readDelay, readLook } from '@/lib/overlay/look';
import { loadOverlay, type OverlayPageProps } from '../load-overlay';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('overlay'))('label'), robots: { index: false } };
}

export default async function OverlayPage({ params, searchParams }: OverlayPageProps): Promise<ReactNode> {
  const query = await searchParams;
  const delay = readDelay(query);
  if (delay === null) {
    const t = await getTranslations('overlay');
    return (
      <p role="alert" className="bg-panel p-6 text-2xl">
        {t('badDelay', { max: MAX_DELAY_SECONDS })}
      </p>
    );
  }
  return <LiveOverlay {...await loadOverlay(await params, delay)} look={readLook(query)} delay={delay} />;
}
