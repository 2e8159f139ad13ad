import { readFileSync, statSync } from 'node:fs';
import { AppError } from '@/lib/app-error';

/** Reads a file named on the command line, or says in one line why it cannot. */
export function readInputFile(path: string, maxBytes: number): Uint8Array {
  try {
    const { size } = statSync(path);
    if (size > maxBytes) throw new AppError('too-large', `${path} has ${size} bytes; the limit is ${maxBytes}.`);
    return readFileSync(path);
  } catch (error) {
    const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''];
    throw reason ? new AppError('bad-input', `Cannot read ${path}: ${reason}.`) : error;
  }
}

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
};
