import { getTranslations } from 'next-intl/server';
import Image from 'next/image';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { reviewPath, type HideableKind, type Target } from '@/lib/admin/target';
import { listUploadsShownBy } from '@/lib/server/admin/uploads';
import { services } from '@/lib/server/services';
import { RESULT_PICTURE_SIZE } from '@/lib/share/paths';

/** The pictures are sent within the page, because their own addresses serve nothing that is hidden. */
const inline = (type: string, bytes: Uint8Array): string =>
  `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}`;

/** A draft's result and the uploaded pictures, for an administrator to judge. */
export async function Evidence(target: Target<HideableKind>): Promise<ReactNode> {
  const { art, db, drafts } = services();
  const t = await getTranslations('admin.hidden');
  const view = target.kind === 'draft' && (await drafts.watch(target.id, { evenHidden: true }));
  const result = view && (await art.resultPng(db, view, await getTranslations('share.words')));
  const uploads = await listUploadsShownBy(db, target);
  return (
    <>
      {result && (
        <Image src={inline('png', result)} alt={t('result')} {...RESULT_PICTURE_SIZE} className="rounded-md border" />
      )}
      {uploads.length > 0 && (
        <ul className="flex flex-wrap gap-2">
          {uploads.map(({ hash, bytes }, index) => (
            <li key={hash}>
              <Link href={reviewPath({ kind: 'picture', id: hash })} prefetch={false}>
                <Image
                  src={inline('webp', bytes)}
                  alt={t('upload', { number: index + 1 })}
                  width={128}
                  height={128}
                  className="size-32 rounded-sm border bg-sunken object-contain"
                />
              </Link>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
