import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { services } from '@/lib/server/services';
import { draftPath, RESULT_PICTURE_SIZE, resultPicturePath } from '@/lib/share/paths';
import { captainNames, statusOf } from '@/lib/share/words';

/** The link's preview in a chat. The page gives the title, and answers for a draft that does not exist. */
export async function generateMetadata({ params }: { params: Promise<{ id: string }> }): Promise<Metadata> {
  const t = await getTranslations('share.words');
  const { id } = await params;
  const { drafts, settings } = services();
  const view = await drafts.watch(id);
  if (!view) return {};
  const names = captainNames(view, t);
  const preview = {
    title: t('versus', names),
    description: t('description', { preset: view.preset.name, status: statusOf(view, t) }),
    // Chats keep a picture by its address, so each state of the draft has its own.
    images: {
      url: `${resultPicturePath(id)}?at=${view.seq}`,
      type: 'image/png',
      alt: t('pictureAlt', names),
      ...RESULT_PICTURE_SIZE,
    },
  };
  return {
    metadataBase: new URL(settings.publicUrl),
    openGraph: { ...preview, type: 'website', siteName: t('site'), url: draftPath(id) },
    twitter: { ...preview, card: 'summary_large_image' },
  };
}

export default function DraftLayout({ children }: { children: ReactNode }): ReactNode {
  return children;
}
