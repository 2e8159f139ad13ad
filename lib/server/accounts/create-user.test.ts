import { expect, test } from 'vitest';
import { testDatabase } from '../testing/test-database';
import { authenticate } from './authenticate';
import { createUser } from './create-user';

const password = 'wood food gold stone';

test('a new account opens with its password, under any spelling of its name', async () => {
  const db = await testDatabase();
  const created = await createUser(db, { name: '  Große  Burg ', password });
  const [row] = await db.user.findMany();
  const user = { id: row!.id, name: 'Große Burg' };
  expect(created).toEqual({ ok: true, user });
  expect(JSON.stringify(row)).not.toContain(password);
  expect(await authenticate(db, { name: 'GROSSE BURG', password })).toEqual({ id: user.id, sessionEpoch: 0 });
});

test('a wrong password or an unknown name opens nothing', async () => {
  const db = await testDatabase();
  await createUser(db, { name: 'Monk', password });
  expect(await authenticate(db, { name: 'Monk', password: `${password} ` })).toBeNull();
  expect(await authenticate(db, { name: 'Knight', password })).toBeNull();
  expect(await authenticate(db, { name: 'Monk\u0000', password })).toBeNull();
});

test('of two who ask for one name at once, one gets it', async () => {
  const db = await testDatabase();
  const results = await Promise.all(['Monk', 'ＭＯＮＫ'].map((name) => createUser(db, { name, password })));
  expect(results.filter((result) => !result.ok)).toEqual([{ ok: false, problems: { name: 'name-taken' } }]);
  expect(await db.user.count()).toBe(1);
});

test('a refusal names the problem of each field and stores nothing', async () => {
  const db = await testDatabase();
  expect(await createUser(db, { name: '', password: 'short' })).toEqual({
    ok: false,
    problems: { name: 'name-missing', password: 'password-too-short' },
  });
  expect(await db.user.count()).toBe(0);
});
