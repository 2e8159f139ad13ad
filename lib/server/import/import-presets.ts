import { AppError } from '@/lib/app-error';
import { readStoredPreset } from '@/lib/captains-mode/stored/read-stored-preset';
import { indexWords } from '@/lib/library/search-words';
import type { Prisma } from '@/prisma/generated/client';
import { STARTER_PRESETS } from '@/prisma/starter-presets';
import type { Database } from '../db/open-database';
import { wordBytes } from '../presets/index-preset';
import { contentOf, type Content } from '../presets/preset-content';
import { addContents, commitBatch } from './commit-batch';
import type { OldFolder } from './old-folder';
import { readBatches, type NamedFile } from './read-batches';
import type { Outcome, Report } from './report';

interface PresetFile {
  id: string;
  path: string;
  name: string;
  content: Content;
  words: string[];
  savedAt: Date;
  notes: string[];
}

/** They are unlisted and have no owner, like those saved through the old API. `onTaken` hears of each that is here now. */
export async function importPresets(
  db: Database,
  folder: OldFolder,
  report: Report,
  onTaken: (id: string) => void,
): Promise<void> {
  if (!folder.has('presets')) return;
  for (const batch of readBatches('presets', { folder, report, kind: 'presets', convert })) {
    for (const [{ id, path, notes }, outcome] of await commitBatch(db, (tx) => store(tx, batch))) {
      if (outcome === 'refused') report.refuse('presets', path, `A different preset has the id ${id}.`);
      else {
        report.count('presets', outcome);
        onTaken(id);
      }
      if (outcome === 'added') for (const note of notes) report.note(path, note);
    }
    report.progress('presets');
  }
}

function convert({ id, path, json, modifiedAt }: NamedFile): PresetFile {
  // A site that has not started yet would write its starter over it.
  if (Object.hasOwn(STARTER_PRESETS, id)) throw new AppError('bad-input', `A starter preset has the id ${id}.`);
  const { preset, notes } = readStoredPreset(id, json);
  const words = indexWords({ preset, description: '', tags: [], starter: false });
  return { id, path, name: preset.name, content: contentOf(preset), words, savedAt: new Date(modifiedAt), notes };
}

async function store(tx: Prisma.TransactionClient, batch: PresetFile[]): Promise<[PresetFile, Outcome][]> {
  const rows = await tx.presetVersion.findMany({
    where: { presetId: { in: batch.map(({ id }) => id) }, number: 1 },
    select: { presetId: true, contentHash: true, preset: { select: { ownerId: true, starter: true, version: true } } },
  });
  const taken = new Map(rows.map((row) => [row.presetId, row]));
  const fresh = batch.filter(({ id }) => !taken.has(id));
  if (fresh.length > 0) await insert(tx, fresh);
  return batch.map((file) => {
    const row = taken.get(file.id);
    if (!row) return [file, 'added'];
    // A preset that someone can edit is not the old one, even while it reads the same.
    const { ownerId, starter, version } = row.preset;
    const same = row.contentHash === file.content.hash && ownerId === null && !starter && version === 1;
    return [file, same ? 'present' : 'refused'];
  });
}

async function insert(tx: Prisma.TransactionClient, files: PresetFile[]): Promise<void> {
  await addContents(
    tx,
    files.map(({ content }) => content),
  );
  await tx.preset.createMany({
    data: files.map(({ id, name, savedAt }) => ({ id, name, version: 1, createdAt: savedAt, updatedAt: savedAt })),
  });
  await tx.presetVersion.createMany({
    data: files.map(({ id, content, savedAt }) => ({
      presetId: id,
      number: 1,
      contentHash: content.hash,
      createdAt: savedAt,
    })),
  });
  await tx.presetWord.createMany({
    data: files.flatMap(({ id, words }) => words.map((word) => ({ presetId: id, word: wordBytes(word) }))),
  });
}
