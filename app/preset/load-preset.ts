import { cache } from 'react';
import { readVersionCode } from '@/lib/library/version-code';
import { currentUser } from '@/lib/server/accounts/current-user';
import { notShown } from '@/lib/server/admin/not-shown';
import { currentAdmin } from '@/lib/server/admin/require-admin';
import { getPreset, type StoredPreset } from '@/lib/server/presets/get-preset';
import { services } from '@/lib/server/services';

/** Reads a preset or one of its versions once for a page and its metadata, or shows the not-found page. */
export const loadPreset = cache(
  async (code: string): Promise<StoredPreset> =>
    (await getPreset(services().db, code, {
      viewerId: (await currentUser())?.id,
      evenHidden: (await currentAdmin()) !== null,
    })) ?? notShown({ kind: 'preset', id: readVersionCode(code).id }),
);
