import { expect, test } from 'vitest';
import { oldTurn } from '@/lib/captains-mode/testing/old-presets';
import { findVersionWithRules } from './find-version-with-rules';
import { getForkCredit } from './get-fork-credit';
import { getPreset } from './get-preset';
import { exportPresetsOf, releasePresetsOf } from './owner-data';
import { saveDetails } from './save-details';
import { saveVersion } from './save-version';
import { addStar, removeStar } from './stars';
import { named, testLibrary } from './testing/library';

test('each version keeps its content, and the id gives the newest', async () => {
  const { db, add } = await testLibrary();
  const id = await add('First');
  await saveVersion(db, { id, ownerId: 'me', baseVersion: 1, preset: named('Second') });
  const first = { id, version: 1, newestVersion: 2, preset: { name: 'First' } };
  expect(await getPreset(db, `${id}_v1`)).toMatchObject(first);
  expect(await getPreset(db, id, { version: 1 })).toMatchObject(first);
  expect(await getPreset(db, id)).toMatchObject({ version: 2, preset: { name: 'Second' } });
  for (const version of [0, 3, 1.5, NaN, 1e30]) expect(await getPreset(db, id, { version })).toBeNull();
});

test('the newest version with given rules is found, unless the preset is private', async () => {
  const { db, add } = await testLibrary();
  const withPicks = (count: number, name = 'Cup') => named(name, { turns: Array(count).fill(oldTurn('HOST', 'PICK')) });
  const id = await add('', { preset: withPicks(1) });
  for (let n = 1; n < 9; n++) {
    await saveVersion(db, { id, ownerId: 'me', baseVersion: n, preset: withPicks(n < 2 ? 1 : 2, `Cup ${n}`) });
  }
  const found = () => Promise.all([1, 2, 3].map((count) => findVersionWithRules(db, id, withPicks(count))));
  expect(await found()).toEqual([2, 9, null]);
  await db.preset.update({ where: { id }, data: { visibility: 'private' } });
  expect(await found()).toEqual([null, null, null]);
});

test('a star counts once however often it is sent, and does not date the preset', async () => {
  const { db, add } = await testLibrary();
  const presetId = await add('Cup');
  const { updatedAt } = (await getPreset(db, presetId))!;
  await Promise.all(['me', 'you', 'you', 'you'].map((userId) => addStar(db, { userId, presetId })));
  expect(await getPreset(db, presetId)).toMatchObject({ starCount: 2, updatedAt });
  await Promise.all([1, 2].map(() => removeStar(db, { userId: 'you', presetId })));
  expect(await getPreset(db, presetId)).toMatchObject({ starCount: 1 });
});

test('a stale tab cannot publish a preset that was made private meanwhile', async () => {
  const { db, add } = await testLibrary();
  const id = await add('Cup');
  const base = { description: '', tags: [], visibility: 'public' as const };
  const save = (change: object) => saveDetails(db, { id, ownerId: 'me', base, details: { ...base, ...change } });
  expect(await save({ visibility: 'private' })).toEqual({ ok: true });
  expect(await save({ visibility: 'private' })).toEqual({ ok: true });
  expect(await save({ description: 'Late' })).toEqual({
    ok: false,
    refusal: 'changed-elsewhere',
    current: { ...base, visibility: 'private' },
  });
});

test('a fork credits its source no further than the source may be known', async () => {
  const { db, add } = await testLibrary();
  const source = await add('Source');
  const fork = await add('Fork', { ownerId: 'you', forkedFrom: { id: source, version: 1 } });
  const credits = async (visibility: 'public' | 'unlisted' | 'private') => {
    await db.preset.update({ where: { id: source }, data: { visibility } });
    return Promise.all([undefined, 'you', 'me'].map((viewerId) => getForkCredit(db, fork, viewerId)));
  };
  const linked = { name: 'Source', author: 'me', code: `${source}_v1` };
  expect(await credits('public')).toEqual([linked, linked, linked]);
  expect(await credits('unlisted')).toEqual([{ name: 'Source', author: 'me' }, linked, linked]);
  expect(await credits('private')).toEqual([null, null, linked]);
});

test('a user’s presets are exported whole, and released when the account goes', async () => {
  const { db, add, find } = await testLibrary();
  const [secret, shared] = [await add('Secret', { visibility: 'private' }), await add('Shared', { tags: ['a', 'b'] })];
  await saveVersion(db, { id: secret, ownerId: 'me', baseVersion: 1, preset: named('Secret 2') });
  const yours = await add('Yours', { ownerId: 'you', forkedFrom: { id: secret, version: 1 } });
  for (const userId of ['me', 'you']) await addStar(db, { userId, presetId: yours });

  expect(await exportPresetsOf(db, 'me')).toMatchObject({
    presets: [
      { id: secret, versions: [{ preset: { name: 'Secret' } }, { preset: { name: 'Secret 2' } }] },
      { id: shared, tags: ['a', 'b'] },
    ],
    stars: [{ presetId: yours }],
  });

  await db.$transaction(async (tx) => {
    await releasePresetsOf(tx, 'me');
    await tx.user.delete({ where: { id: 'me' } });
  });
  expect(await find({ sort: 'stars' })).toEqual(['Yours', 'Shared']);
  expect(await getPreset(db, shared)).toMatchObject({ owner: null });
  expect(await getPreset(db, yours)).toMatchObject({ starCount: 1 });
  expect(await db.preset.count({ where: { id: secret } })).toBe(0);
  expect(await db.presetContent.count({ where: { body: { contains: 'Secret' } } })).toBe(0);
});
