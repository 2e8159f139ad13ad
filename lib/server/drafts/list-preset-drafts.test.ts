import { expect, test } from 'vitest';
import { HELP_EXAMPLES } from '@/lib/help/examples';
import { createPreset } from '../presets/create-preset';
import { testDatabase } from '../testing/test-database';
import { listPresetDrafts } from './list-preset-drafts';

test('each draft is listed once and in order, even if more than a batch ended in one millisecond', async () => {
  const db = await testDatabase();
  const presetId = await createPreset(db, { preset: { ...HELP_EXAMPLES.basics, name: 'Basics' } });
  const { hash: contentHash } = await db.presetContent.findFirstOrThrow();
  const common = { presetId, contentHash, setup: '{}', listed: true, createdAt: new Date(1), startedAt: new Date(1) };
  const tied = Array.from({ length: 1100 }, (_, index) => ({ id: `m${1000 + index}`, finishedAt: new Date(20) }));
  const finished = [{ id: 'z', finishedAt: new Date(10) }, ...tied, { id: 'a', finishedAt: new Date(30) }];
  await db.draft.createMany({ data: [...finished, { id: 'running' }].reverse().map((row) => ({ ...common, ...row })) });

  const listed = await listPresetDrafts(db, presetId);
  expect(listed.map(({ draftId }) => draftId)).toEqual(finished.map(({ id }) => id));
});
