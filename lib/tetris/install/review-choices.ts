import { isAppError } from '@/lib/app-error';
import type { Fault } from '@/lib/fault';
import { decodeHotkeys } from '@/lib/mod-files/decode-hotkeys';
import { doubleParticleDuration } from '@/lib/mod-files/particle';
import type { Upload } from '@/lib/mod-files/upload';
import type { Keys } from './install-settings';
import { buildTetrisProfile, type TetrisProfile } from './tetris-profile';

export type Review<T> = { value: T; problem?: undefined } | { value?: undefined; problem: Fault };

function review<T>(build: () => T): Review<T> {
  try {
    return { value: build() };
  } catch (error) {
    if (isAppError(error) && error.fault) return { problem: error.fault };
    throw error;
  }
}

/** What the download would make of these keys and files, for showing before it is asked for. */
export function reviewHotkeys(keys: Keys, files: Upload[]): Review<TetrisProfile> {
  return review(() => {
    if (files.length !== 1) return buildTetrisProfile(keys, files);
    // The first of a pair is checked alone while the player fetches the second.
    files.forEach(decodeHotkeys);
    return buildTetrisProfile(keys);
  });
}

export function reviewParticle(file: Upload): Review<Uint8Array> {
  return review(() => doubleParticleDuration(file));
}
