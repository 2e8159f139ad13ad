import { deepStrictEqual } from 'node:assert';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { decodeHotkeys } from '@/lib/mod-files/decode-hotkeys';
import { DEFAULT_PROFILE } from '@/lib/mod-files/default-profile';
import { encodeHotkeys } from '@/lib/mod-files/encode-hotkeys';
import { mutateBytes } from '../mutate-bytes';
import { accepts, pick, type Target } from '../target';

export function open(): Target {
  const valid = Object.values(DEFAULT_PROFILE).flatMap((file) =>
    (['4.20', '4.32'] as const).map((version) => encodeHotkeys({ ...file, version })),
  );
  return {
    attempt(random) {
      const file = pick(random, valid);
      const data = mutateBytes(random, inflateRawSync(file));
      const padded = random(0, 300) ? data : Buffer.concat([data], pick(random, [2 ** 20, 2 ** 20 + 1, 2 ** 25]));
      const bytes = random(0, 5) ? new Uint8Array(deflateRawSync(padded)) : mutateBytes(random, file);
      return accepts(() => {
        const read = decodeHotkeys({ name: 'Mine.hkp', bytes });
        deepStrictEqual(decodeHotkeys({ name: 'Mine.hkp', bytes: encodeHotkeys(read) }), read);
      });
    },
  };
}
