import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { AppError } from '@/lib/app-error';

const SQLITE_FAULTS: Record<string, string> = {
  SQLITE_NOTADB: 'it is not a SQLite database',
  SQLITE_CORRUPT: 'it is damaged; restore a backup into a new DATA_DIR',
  SQLITE_FULL: 'the disk is full',
  SQLITE_BUSY: 'another program keeps it locked',
};

/** Makes the database's folder, and refuses one that SQLite could not write to: its own error names no cause. */
export function prepareDataDir(file: string): void {
  const dir = dirname(file);
  const refusal = (path: string, reason: string): AppError =>
    new AppError('bad-setup', `Cannot write to ${path}: ${reason}. Correct that, or set DATA_DIR to another folder.`);
  const files = [file, `${file}-wal`, `${file}-shm`];
  try {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    accessSync(dir, constants.W_OK | constants.X_OK);
    for (const path of files) checkIfPresent(path);
  } catch (error) {
    const { code, errno = 0, message, path = dir } = error as NodeJS.ErrnoException;
    throw refusal(path, code === 'EEXIST' ? 'it is not a folder' : (getSystemErrorMap().get(errno)?.[1] ?? message));
  }
  if (existsSync(file) && !statSync(file).isFile()) throw refusal(file, 'it is not a file');
}

/** SQLite's side files come and go while a site runs, so looking first would be a race. */
function checkIfPresent(path: string): void {
  try {
    accessSync(path, constants.R_OK | constants.W_OK);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
}

/** A plain sentence for what an operator can mend. Any other error stays as it is. */
export function explainFileFault(error: unknown, file: string): unknown {
  const reason = SQLITE_FAULTS[(error as { code?: string } | null)?.code ?? ''];
  return reason ? new AppError('bad-setup', `Cannot use ${file}: ${reason}.`) : error;
}
