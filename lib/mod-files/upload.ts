import { faultError } from '@/lib/fault';

/** A file of the player's own. Its name appears in messages and nowhere else. */
export type Upload = { name: string; bytes: Uint8Array };

/** Hotkey and particle files are under 3 kB. */
export const MAX_UPLOAD_BYTES = 64 * 1024;

export function checkUploadSize(name: string, size: number): void {
  if (size > MAX_UPLOAD_BYTES) {
    throw faultError('file.tooLarge', { name, size, limit: MAX_UPLOAD_BYTES }, 'too-large');
  }
}
