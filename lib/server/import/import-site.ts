import { AppError, isAppError } from '@/lib/app-error';
import { readFeaturedIds, readHiddenPresetIds } from '@/lib/captains-mode/stored/read-site-files';
import { dialectOf } from '../db/connection';
import { originOf, type Database } from '../db/open-database';
import { FEATURED_FILE, featurePresets } from './feature-presets';
import { importAlerts } from './import-alerts';
import { importDrafts } from './import-drafts';
import { importPresets } from './import-presets';
import { OldFolder } from './old-folder';
import { Report, type ReportListener, type Totals } from './report';

const STATE_FILE = 'serverState.json';

export interface OldSite {
  folder: OldFolder;
  hiddenPresetIds: Set<string>;
}

/** Throws an `AppError` if nothing should be imported from `dir`. */
export function openOldSite(dir: string): OldSite {
  const folder = new OldFolder(dir);
  let known = false;
  for (const { name, isFolder } of folder.list('')) known ||= isFolder && (name === 'presets' || name === 'data');
  if (!known) {
    const hint = folder.has('current') ? ' Name the folder above it.' : '';
    throw new AppError('bad-input', `${dir} is not a Captains Mode folder: it has neither presets/ nor data/.${hint}`);
  }
  try {
    return { folder, hiddenPresetIds: readHiddenPresetIds(folder.has(STATE_FILE) ? folder.read(STATE_FILE).json : {}) };
  } catch (error) {
    if (!isAppError(error)) throw error;
    throw new AppError(
      'bad-input',
      `${STATE_FILE}: ${error.message} Nothing was imported, as this file says which drafts stay out of the lobby.`,
    );
  }
}

/** Takes in what is not here yet. Each batch is a commit of its own, so a run that is cut short can be repeated. */
export async function importSite(db: Database, site: OldSite, listener: ReportListener = {}): Promise<Totals> {
  const { folder, hiddenPresetIds } = site;
  const report = new Report(listener);
  // A mapped file counts as the process's memory, and this one grows with every batch.
  if (dialectOf(originOf(db)) === 'sqlite') await db.$queryRaw`PRAGMA mmap_size = 0`;
  const featuredIds = report.attempt('featured', FEATURED_FILE, () =>
    readFeaturedIds(folder.has(FEATURED_FILE) ? folder.read(FEATURED_FILE).json : []),
  );
  const featured = new Map(featuredIds?.map((id) => [id, false]));
  await importPresets(db, folder, report, (id) => featured.has(id) && featured.set(id, true));
  await featurePresets(db, report, featured);
  await importAlerts(db, folder, report);
  await importDrafts(db, folder, report, hiddenPresetIds);
  if (folder.has('users.json')) report.note('users.json', 'Passed over: administrators need new accounts.');
  return report.totals;
}
