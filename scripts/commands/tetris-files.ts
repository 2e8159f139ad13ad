import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { AppError } from '@/lib/app-error';
import { MAX_UPLOAD_BYTES, type Upload } from '@/lib/mod-files/upload';
import { DEFAULT_SETTINGS, parseSettings, type TetrisSettings } from '@/lib/tetris/settings';
import { parseJsonFile } from '@/lib/text-file';
import { readInputFile } from '../read-input-file';

const MAX_SETTINGS_BYTES = 1024 * 1024;

const WRITE_FAILURES: Record<string, string> = {
  EEXIST: 'a file is in the way of its folder',
  ENOTDIR: 'a file is in the way of its folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

export function readTetrisSettings(file: string | undefined): TetrisSettings {
  if (file === undefined) return DEFAULT_SETTINGS;
  return parseSettings(parseJsonFile(readInputFile(file, MAX_SETTINGS_BYTES), file));
}

export function readUpload(path: string): Upload {
  return { name: path, bytes: readInputFile(path, MAX_UPLOAD_BYTES) };
}

/** Writes the files under a folder, and lists them. */
export function writeFiles(folder: string, files: Record<string, Uint8Array>): void {
  for (const [name, bytes] of Object.entries(files)) {
    const path = join(folder, name);
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, bytes);
      if (name.endsWith('.sh')) chmodSync(path, 0o755);
    } catch (error) {
      const reason = WRITE_FAILURES[(error as NodeJS.ErrnoException).code ?? ''];
      throw reason ? new AppError('bad-input', `Cannot write ${path}: ${reason}.`) : error;
    }
    console.log(path);
  }
}
