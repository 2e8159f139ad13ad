import { existsSync, opendirSync, readFileSync, statSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { AppError } from '@/lib/app-error';
import { MAX_BODY_BYTES } from '@/lib/limits';
import { parseJsonFile } from '@/lib/text-file';
import { fileFault } from '../backup/file-fault';

export interface OldFile {
  json: unknown;
  modifiedAt: number;
}

/** The folder of a Captains Mode site. It is only ever read, and every failure is an `AppError` with the cause. */
export class OldFolder {
  constructor(readonly dir: string) {}

  has(path: string): boolean {
    try {
      return statSync(join(this.dir, path), { throwIfNoEntry: false }) !== undefined;
    } catch {
      // Something is in the way, and reading it will say what.
      return true;
    }
  }

  read(path: string, maxBytes = MAX_BODY_BYTES): OldFile {
    const file = join(this.dir, path);
    const stats = onDisk('Cannot read it', () => statSync(file));
    if (!stats.isFile()) throw new AppError('bad-input', 'It is not a file.');
    if (stats.size > maxBytes) throw new AppError('too-large', `It has ${stats.size} bytes; the limit is ${maxBytes}.`);
    const bytes = onDisk('Cannot read it', () => readFileSync(file));
    return { json: parseJsonFile(bytes, 'It'), modifiedAt: Math.round(stats.mtimeMs) };
  }

  /** One entry at a time, so that a folder's size does not matter. Those that begin with a dot are left out. */
  *list(path: string): Generator<{ name: string; isFolder: boolean }> {
    const doing = `Cannot read the folder ${join(this.dir, path)}`;
    const folder = onDisk(doing, () => opendirSync(join(this.dir, path)));
    const next = (): Dirent | null => onDisk(doing, () => folder.readSync());
    try {
      for (let entry = next(); entry; entry = next()) {
        if (entry.name.startsWith('.')) continue;
        const leadsToFolder = entry.isSymbolicLink() && existsSync(`${join(this.dir, path, entry.name)}/`);
        yield { name: entry.name, isFolder: entry.isDirectory() || leadsToFolder };
      }
    } finally {
      folder.closeSync();
    }
  }
}

function onDisk<T>(doing: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const fault = fileFault(error, doing);
    throw fault === error ? new AppError('bad-input', `${doing}: ${(error as Error).message}.`) : fault;
  }
}
