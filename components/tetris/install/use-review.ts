import { useEffect, useMemo, useState } from 'react';
import type { Upload } from '@/lib/mod-files/upload';
import type { Keys } from '@/lib/tetris/install/install-settings';
import type * as Reviews from '@/lib/tetris/install/review-choices';
import type { TetrisProfile } from '@/lib/tetris/install/tetris-profile';

/** The hotkey codec and the table of the game's defaults load after the page does. */
function useReviews(): typeof Reviews | undefined {
  const [reviews, setReviews] = useState<typeof Reviews>();
  useEffect(() => {
    // Without them the page only explains less; the download checks everything again.
    import('@/lib/tetris/install/review-choices').then(setReviews, () => undefined);
  }, []);
  return reviews;
}

export function useHotkeyReview(keys: Keys, files: Upload[]): Reviews.Review<TetrisProfile> | undefined {
  const reviews = useReviews();
  // Parsed settings are new objects after every change to the form.
  const keysText = JSON.stringify(keys);
  return useMemo(() => reviews?.reviewHotkeys(JSON.parse(keysText) as Keys, files), [reviews, keysText, files]);
}

export function useParticleReview(file: Upload | undefined): Reviews.Review<Uint8Array> | undefined {
  const reviews = useReviews();
  return useMemo(() => file && reviews?.reviewParticle(file), [reviews, file]);
}
