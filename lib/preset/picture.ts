import type { Limited } from '@/lib/rate-limits';

const MAX_PICTURE_BYTES = 2 * 1024 * 1024;
export const MAX_PICTURE_SIDE = 4096;
export const MAX_PICTURES_A_DAY = 500;

export const PICTURES_PATH = '/api/pictures';

export type PictureRefusal =
  | { refusal: 'signed-out' | 'not-a-picture' | 'damaged' | 'no-length' | 'taken-down' }
  | { refusal: 'too-large'; bytes: number; limit: number }
  | { refusal: 'too-wide'; width: number; height: number; limit: number }
  | ({ refusal: 'rate-limited' } & Limited)
  | { refusal: 'too-many'; limit: number };

/** What `POST /api/pictures` answers. The address is relative to the site. */
export type PictureUpload = { url: string } | PictureRefusal;

/** The hash in the address of an uploaded picture. */
export function pictureHashOf(url: string): string | undefined {
  return new RegExp(`^${PICTURES_PATH}/([0-9a-f]{64})$`).exec(url)?.[1];
}

export function checkPictureSize(bytes: number): PictureRefusal | undefined {
  return bytes > MAX_PICTURE_BYTES ? { refusal: 'too-large', bytes, limit: MAX_PICTURE_BYTES } : undefined;
}
