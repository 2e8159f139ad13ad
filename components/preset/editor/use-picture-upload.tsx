import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Notice } from '@/components/ui/notice';
import { checkPictureSize, type PictureRefusal, PICTURES_PATH, type PictureUpload } from '@/lib/preset/picture';
import { signInLink } from '../use-save';

export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp,image/gif,image/avif';

type Failure = (PictureRefusal | { refusal: 'failed' | 'no-option' }) & { name: string };

/** A file and the id of the option that it is for, if one was found. */
type Assignment = { file: File; id: string | undefined };

async function send(file: File): Promise<PictureUpload | { refusal: 'failed' }> {
  try {
    const outcome: PictureUpload =
      checkPictureSize(file.size) ?? (await (await fetch(PICTURES_PATH, { method: 'POST', body: file })).json());
    if ('url' in outcome || 'refusal' in outcome) return outcome;
  } catch {
    // The connection is down, or a proxy has answered in the site's place.
  }
  return { refusal: 'failed' };
}

/** Uploads pictures one by one and gives each to its option. `notice` tells how that is going. */
export function usePictureUpload(onUploaded: (id: string, url: string) => void): {
  upload: (files: Assignment[]) => void;
  uploading: boolean;
  notice: ReactNode;
} {
  const t = useTranslations('presets.pictures');
  const [waiting, setWaiting] = useState(0);
  const [failures, setFailures] = useState<Failure[]>([]);

  async function upload(files: Assignment[]): Promise<void> {
    setFailures([]);
    setWaiting((count) => count + files.length);
    for (const { file, id } of files) {
      const outcome = id === undefined ? ({ refusal: 'no-option' } as const) : await send(file);
      if ('refusal' in outcome) setFailures((earlier) => [...earlier, { ...outcome, name: file.name }]);
      else if (id) onUploaded(id, outcome.url);
      setWaiting((count) => count - 1);
    }
  }

  const notice = (
    <>
      <p role="status" className="text-sm text-muted empty:sr-only">
        {waiting > 0 && t('uploading', { count: waiting })}
      </p>
      {failures.length > 0 && (
        <Notice tone="error">
          {failures.map((failure, index) => (
            <p key={index}>{t.rich(`refusals.${failure.refusal}`, { ...failure, link: signInLink })}</p>
          ))}
        </Notice>
      )}
    </>
  );
  return { upload: (files) => void upload(files), uploading: waiting > 0, notice };
}
