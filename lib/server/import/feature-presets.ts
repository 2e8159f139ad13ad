import type { Database } from '../db/open-database';
import { commitBatch } from './commit-batch';
import type { Report } from './report';

export const FEATURED_FILE = 'presets.json';

/** Makes the presets of the operator's list public, and features them after any that are featured already. */
export async function featurePresets(db: Database, report: Report, list: Map<string, boolean>): Promise<void> {
  for (const [id, taken] of list) {
    if (!taken) {
      report.refuse('featured', FEATURED_FILE, `The preset ${id} was not imported, so it is not featured.`);
      continue;
    }
    const { count } = await commitBatch(db, async (tx) => {
      const { _max: last } = await tx.preset.aggregate({ _max: { featuredRank: true } });
      // Only while it is as the import left it, so that a later run undoes nothing that an administrator has done.
      return tx.preset.updateMany({
        where: { id, visibility: 'unlisted', featuredRank: null, hidden: false },
        data: { visibility: 'public', featuredRank: (last.featuredRank ?? 0) + 1 },
      });
    });
    report.count('featured', count > 0 ? 'added' : 'present');
  }
}
