import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { AppError } from '@/lib/app-error';
import type { DatabaseLocation } from '../db/connection';
import { sqliteFile } from '../db/sqlite';

/**
 * Names the database that an import of `dir` goes into. `DATA_DIR` is `data` by default, as is the old site's folder of
 * drafts, so a command typed there would make a database among them that no site uses. That is refused.
 */
export function describeDestination({ dataDir, databaseUrl }: DatabaseLocation, dir: string): string {
  if (databaseUrl) return 'the database at DATABASE_URL';
  const file = sqliteFile(dataDir);
  if (relative(join(dir, 'data'), dataDir) !== '' || existsSync(file)) return file;
  throw new AppError(
    'bad-setup',
    `${dataDir} holds the old site's drafts. Set DATA_DIR to the new site's folder, or run the command where you start the site.`,
  );
}
