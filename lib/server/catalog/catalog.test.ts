import { expect, test } from 'vitest';
import type { NewOption } from '@/lib/catalog/added-options';
import { deleteUnusedPictures } from '../pictures/owner-data';
import { testDatabase } from '../testing/test-database';
import { addOption, setOptionPicture, setOptionRetired } from './change-added';
import { listAdded, listOffered } from './list-added';

const BY = 'command-line';
const [HASH, OTHER_HASH] = ['a'.repeat(64), 'b'.repeat(64)];

async function site() {
  const db = await testDatabase();
  await db.picture.createMany({ data: [HASH, OTHER_HASH].map((hash) => ({ hash, bytes: new Uint8Array(1) })) });
  return {
    db,
    add: (name: string, more: Partial<NewOption> = {}) =>
      addOption(db, BY, { name, kind: 'maps', pictureHash: null, ...more }),
    offered: async () => (await listOffered(db)).map(({ name }) => name),
    acts: async () =>
      (await db.adminAct.findMany({ orderBy: { id: 'asc' } })).map((act) => `${act.type} ${act.subject}`),
  };
}

test('an option is added, given a picture, retired and restored, and each act is logged', async () => {
  const { db, add, offered, acts } = await site();
  expect(await add(' Salt\0\n Fl\u200bats ')).toBeUndefined();
  await setOptionPicture(db, BY, 'salt-flats', HASH);
  await setOptionRetired(db, BY, 'salt-flats', true);
  expect(await listAdded(db)).toEqual([
    { id: 'salt-flats', kind: 'maps', name: 'Salt Flats', pictureHash: HASH, retired: true },
  ]);
  expect(await offered()).toEqual([]);
  await setOptionRetired(db, BY, 'salt-flats', false);
  expect(await offered()).toEqual(['Salt Flats']);
  expect(await acts()).toEqual(['added', 'pictured', 'retired', 'restored'].map((act) => `option-${act} Salt Flats`));
});

test('what cannot be done is refused with its cause, and leaves no trace', async () => {
  const { db, add, offered, acts } = await site();
  await add('Salt Flats');
  expect(await add('SALT-FLÄTS', { kind: 'civilisations' })).toEqual({ refusal: 'taken', name: 'Salt Flats' });
  expect(await add('Salt/Flats')).toEqual({ refusal: 'taken', name: 'Salt Flats' });
  expect(await add('blackforest')).toEqual({ refusal: 'taken', name: 'Black Forest' });
  expect(await add('mayans')).toEqual({ refusal: 'taken', name: 'Maya' });
  expect(await add('Random')).toEqual({ refusal: 'reserved', name: 'Random' });
  expect(await add(' ?! ')).toEqual({ refusal: 'no-name' });
  expect(await add('x'.repeat(41))).toEqual({ refusal: 'long-name', limit: 40 });
  expect(await add('Fens', { pictureHash: 'c'.repeat(64) })).toEqual({ refusal: 'no-picture' });
  expect(await setOptionPicture(db, BY, 'salt-flats', 'c'.repeat(64))).toEqual({ refusal: 'no-picture' });
  expect(await setOptionRetired(db, BY, 'arabia', true)).toEqual({ refusal: 'no-option' });
  expect(await offered()).toEqual(['Salt Flats']);
  expect(await acts()).toHaveLength(1);
});

test('of two who add one name at once, one is told that it is taken', async () => {
  const { add, offered } = await site();
  const answers = await Promise.all([add('Fens'), add('Fens', { kind: 'civilisations' })]);
  expect(answers.filter(Boolean)).toEqual([{ refusal: 'taken', name: 'Fens' }]);
  expect(await offered()).toEqual(['Fens']);
});

test('a retired option makes way for its correction', async () => {
  const { db, add } = await site();
  await add('OLMECS');
  await setOptionRetired(db, BY, 'olmecs', true);
  await add('Olmecs', { kind: 'civilisations' });
  expect(await listAdded(db)).toMatchObject([{ id: 'aoe2.olmecs', name: 'Olmecs', retired: false }]);
});

test('an option that a later release has built in is not offered twice', async () => {
  const { db, offered } = await site();
  await db.addedOption.create({ data: { id: 'aoe2.huns', kind: 'civilisations', name: 'Huns', nameKey: 'huns' } });
  expect(await offered()).toEqual([]);
  expect(await listAdded(db)).toHaveLength(1);
});

test("an option's picture outlasts the clearing away of its uploader's", async () => {
  const { db, add } = await site();
  await add('Fens', { pictureHash: HASH });
  await deleteUnusedPictures(db, [HASH, OTHER_HASH]);
  expect(await db.picture.findMany({ select: { hash: true } })).toEqual([{ hash: HASH }]);
});
