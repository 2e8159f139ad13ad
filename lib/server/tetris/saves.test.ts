import { expect, test } from 'vitest';
import { SAVE_LIMITS } from '@/lib/tetris/saved-settings';
import { testDatabase } from '../testing/test-database';
import { deleteSave, listSaves, putSave } from './saves';

async function twoUsers() {
  const db = await testDatabase();
  await db.user.createMany({ data: ['a', 'b'].map((id) => ({ id, name: id, nameKey: id, passwordHash: '' })) });
  return db;
}

test('saving under a name again replaces it, and nobody else’s save is touched', async () => {
  const db = await twoUsers();
  await putSave(db, { ownerId: 'a', name: 'Café night', settings: { seed: 1 } });
  await putSave(db, { ownerId: 'b', name: 'Café night', settings: { seed: 2 } });
  await putSave(db, { ownerId: 'a', name: ' Cafe\u0301  night\n', settings: { seed: 3 } });
  expect(await listSaves(db, 'a')).toEqual([{ name: 'Café night', query: 'seed=3' }]);
  expect(await deleteSave(db, { ownerId: 'a', name: 'Café night' })).toEqual({ ok: true, saves: [] });
  expect(await listSaves(db, 'b')).toEqual([{ name: 'Café night', query: 'seed=2' }]);
});

test.each([
  ['bad-name', ' \0', {}],
  ['bad-name', 'x'.repeat(SAVE_LIMITS.nameLength + 1), {}],
  ['bad-settings', 'Fast', { startLevel: 0 }],
])('%s is refused', async (refusal, name, settings) => {
  const db = await twoUsers();
  expect(await putSave(db, { ownerId: 'a', name, settings })).toEqual({ ok: false, refusal });
  expect(await listSaves(db, 'a')).toEqual([]);
});

test('a full list takes a replacement but no new name', async () => {
  const db = await twoUsers();
  const data = Array.from({ length: SAVE_LIMITS.count }, (_, index) => ({ ownerId: 'a', name: `${index}`, query: '' }));
  await db.tetrisSave.createMany({ data });
  expect(await putSave(db, { ownerId: 'a', name: 'New', settings: {} })).toEqual({ ok: false, refusal: 'too-many' });
  expect((await putSave(db, { ownerId: 'a', name: '7', settings: {} })).ok).toBe(true);
});
