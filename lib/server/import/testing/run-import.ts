import { viewFor } from '@/lib/draft/view';
import type { Database } from '../../db/open-database';
import { loadDraft } from '../../drafts/load-draft';
import { importSite, openOldSite } from '../import-site';

/** The totals, and the findings as lines. */
export async function runImport(db: Database, dir: string) {
  const found = { refused: [] as string[], note: [] as string[] };
  const totals = await importSite(db, openOldSite(dir), {
    onFinding: ({ level, path, message }) => found[level].push(`${path}: ${message}`),
  });
  return { ...totals, refused: found.refused.sort(), notes: found.note.sort() };
}

export async function audienceView(db: Database, id: string) {
  return viewFor((await loadDraft(db, id))!, 'spectator');
}
