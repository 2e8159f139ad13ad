import { AppError } from '@/lib/app-error';
import { readStoredDraft, type StoredDraftReading } from '@/lib/captains-mode/stored/read-stored-draft';
import type { Database } from '../db/open-database';
import { commitBatch } from './commit-batch';
import { draftRows, durationOf, type DraftRows } from './draft-rows';
import type { OldFolder } from './old-folder';
import { PresetLinks } from './preset-links';
import { readBatches, type NamedFile } from './read-batches';
import type { Report } from './report';
import { StartTimes } from './start-times';
import { storeDrafts } from './store-drafts';

const CURRENT = 'data/current';

type DraftFile = StoredDraftReading & Omit<NamedFile, 'json'>;

/** Of two drafts with one id, the current one is taken, or else that of the archive whose name sorts last. */
export async function importDrafts(
  db: Database,
  folder: OldFolder,
  report: Report,
  hiddenPresetIds: Set<string>,
): Promise<void> {
  const links = new PresetLinks(db);
  const startTimes = new StartTimes(folder, report);

  async function prepare({ id, draft, claim, notes, ...file }: DraftFile): Promise<DraftRows & { notes: string[] }> {
    const link = claim && (await links.of(claim));
    const startedAt = file.startedAt ?? startTimes.of(id, claim?.presetId) ?? file.modifiedAt - durationOf(draft);
    const listed = !claim || !hiddenPresetIds.has(claim.presetId);
    const unlinked = claim && !link ? [`No preset ${claim.presetId} has its rules, so it is listed under none.`] : [];
    return { ...draftRows(draft, { id, startedAt, listed, link }), notes: [...notes, ...unlinked] };
  }

  async function takeFolder(within: string, onFolder?: (path: string) => void): Promise<void> {
    for (const files of readBatches(within, { folder, report, kind: 'drafts', convert, onFolder })) {
      const batch: Awaited<ReturnType<typeof prepare>>[] = [];
      for (const file of files) batch.push(await prepare(file));
      const outcomes = await commitBatch(db, (tx) => storeDrafts(tx, batch));
      for (const [index, { id, path }] of files.entries()) {
        const outcome = outcomes[index] ?? 'refused';
        if (outcome === 'refused') report.refuse('drafts', path, `A different draft has the id ${id}.`);
        else report.count('drafts', outcome);
        if (outcome === 'added') for (const note of batch[index]?.notes ?? []) report.note(path, note);
      }
      report.progress('drafts');
    }
  }

  if (!folder.has('data')) return;
  if (folder.has(CURRENT)) await takeFolder(CURRENT);
  const archives: string[] = [];
  await takeFolder('data', (path) => path !== CURRENT && archives.push(path));
  for (const archive of archives.sort().reverse()) await takeFolder(archive);
}

function convert({ json, ...file }: NamedFile): DraftFile {
  if (file.id.startsWith('_')) throw new AppError('bad-input', 'Its id is that of a private draft.');
  return { ...readStoredDraft(json), ...file };
}
