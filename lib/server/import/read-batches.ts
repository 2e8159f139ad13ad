import { AppError, isAppError } from '@/lib/app-error';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import type { OldFile, OldFolder } from './old-folder';
import type { Report } from './report';

/** Few enough that the site's own writes, which SQLite holds up meanwhile, hardly notice a commit. */
const BATCH = 100;

export interface NamedFile extends OldFile {
  id: string;
  path: string;
}

interface Walk<Item> {
  folder: OldFolder;
  report: Report;
  kind: 'presets' | 'drafts';
  /** Refuses a file by throwing an `AppError`. */
  convert: (file: NamedFile) => Item;
  /** Without it, a folder inside is noted as passed over. */
  onFolder?: (path: string) => void;
}

/** The converted files of one folder. The ids of a batch differ, as they are the files' names. */
export function* readBatches<Item>(within: string, walk: Walk<Item>): Generator<Item[]> {
  const { folder, report, kind, convert, onFolder } = walk;
  let batch: Item[] = [];
  try {
    for (const { name, isFolder } of folder.list(within)) {
      const path = `${within}/${name}`;
      if (isFolder && onFolder) onFolder(path);
      else if (isFolder) report.note(path, 'Passed over: Captains Mode reads no folder here.');
      else if (!name.endsWith('.json')) report.note(path, 'Passed over: its name does not end in .json.');
      else {
        const item = report.attempt(kind, path, () => convert({ id: idOf(name), path, ...folder.read(path) }));
        if (item) batch.push(item);
      }
      if (batch.length < BATCH) continue;
      yield batch;
      batch = [];
    }
  } catch (error) {
    if (!isAppError(error)) throw error;
    report.refuse(kind, within, error.message);
  }
  if (batch.length > 0) yield batch;
}

function idOf(name: string): string {
  const id = name.slice(0, -'.json'.length);
  if (/^\w+$/.test(id) && id.length <= MAX_NAME_LENGTH) return id;
  throw new AppError(
    'bad-input',
    `Its name is no id, which has up to ${MAX_NAME_LENGTH} letters, digits and underscores.`,
  );
}
