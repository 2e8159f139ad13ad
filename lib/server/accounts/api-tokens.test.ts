import { assert, expect, test } from 'vitest';
import { MAX_API_TOKENS } from '@/lib/account/api-token';
import { testDatabase } from '../testing/test-database';
import { createApiToken, listApiTokens, revokeApiToken, userOfApiToken } from './api-tokens';
import { addUsers } from './testing/users';

test('a token is stored hashed, notes its use, and is revoked by its owner alone', async () => {
  const db = await testDatabase();
  await addUsers(db, 'me', 'you');
  const made = await createApiToken(db, { userId: 'me', name: ' League  bot ' });
  assert(made.ok);
  const stored = await db.apiToken.findFirstOrThrow();
  expect(JSON.stringify(stored)).not.toContain(made.token.slice(3));
  for (const wrong of ['', stored.hash, made.id, `${made.token}x`]) expect(await userOfApiToken(db, wrong)).toBeNull();
  expect(await listApiTokens(db, 'me')).toMatchObject([{ name: 'League bot', lastUsedAt: null }]);
  expect(await listApiTokens(db, 'you')).toEqual([]);

  await revokeApiToken(db, { userId: 'you', id: made.id });
  expect(await userOfApiToken(db, made.token)).toEqual({ id: 'me', name: 'me' });
  expect(await listApiTokens(db, 'me')).toMatchObject([{ lastUsedAt: expect.any(Date) }]);
  await revokeApiToken(db, { userId: 'me', id: made.id });
  expect(await userOfApiToken(db, made.token)).toBeNull();
});

test('a token needs a name, and an account has only so many', async () => {
  const db = await testDatabase();
  await addUsers(db, 'me');
  const create = (name: string) => createApiToken(db, { userId: 'me', name });
  expect(await create(' ')).toEqual({ ok: false, problem: 'name-missing' });
  for (let count = 0; count < MAX_API_TOKENS; count++) expect((await create('bot')).ok).toBe(true);
  expect(await create('bot')).toEqual({ ok: false, problem: 'too-many-tokens' });
});
