import { AppError } from '@/lib/app-error';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

/** Puts the file system's everyday errors into one line, and leaves others as they are. */
export function fileFault(error: unknown, doing: string): unknown {
  const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''];
  return reason ? new AppError('bad-input', `${doing}: ${reason}.`) : error;
}
