import { expect, test } from 'vitest';
import { bareCode } from '@/lib/account/recovery-code';
import { testDatabase } from '../testing/test-database';
import { authenticate } from './authenticate';
import { changePassword, endAllSessions, renameUser } from './change-account';
import { findUserByName } from './find-user';
import { issueRecoveryCode, recoverAccount } from './recovery';
import { addUsers } from './testing/users';

const password = 'wood food gold stone';

test.each(['01ABC-DEFGH', ' 01abc defgh\r\n', 'OIABC–DEFGH', 'olabcdefgh', '\ufeff０１ＡＢＣ-DEFGH'])(
  '%j is the same code',
  (typed) => {
    expect(bareCode(typed)).toBe('01ABCDEFGH');
  },
);

test('a code is spent by one of two rivals, ends every session, and is replaced', async () => {
  const db = await testDatabase();
  await addUsers(db, 'me');
  const code = await issueRecoveryCode(db, 'me');
  expect(code).toMatch(/^(\w{5}-){3}\w{5}$/);
  expect(JSON.stringify(await db.user.findMany())).not.toContain(bareCode(code));

  const results = await Promise.all([1, 2].map(() => recoverAccount(db, { name: ' ME ', code, password })));
  const winners = results.filter((result) => result !== null);
  expect(winners).toMatchObject([{ id: 'me', sessionEpoch: 1 }]);
  expect(await authenticate(db, { name: 'me', password })).toEqual({ id: 'me', sessionEpoch: 1 });
  expect(await recoverAccount(db, { name: 'me', code: winners[0]!.code, password })).toMatchObject({ sessionEpoch: 2 });
});

test('a replaced code, another’s code and no code open nothing', async () => {
  const db = await testDatabase();
  await addUsers(db, 'me', 'codeless');
  const [replaced, newest] = [await issueRecoveryCode(db, 'me'), await issueRecoveryCode(db, 'me')];
  const attempts = [
    { name: 'me', code: replaced },
    { name: 'codeless', code: newest },
    { name: 'codeless', code: '' },
  ];
  for (const attempt of attempts) expect(await recoverAccount(db, { ...attempt, password })).toBeNull();
  expect(await db.user.count({ where: { passwordHash: null, sessionEpoch: 0 } })).toBe(2);
});

test('a session that was ended cannot finish changing the password', async () => {
  const db = await testDatabase();
  await addUsers(db, 'me');
  await endAllSessions(db, 'me');
  expect(await changePassword(db, { id: 'me', sessionEpoch: 0 }, password)).toBeNull();
  expect(await changePassword(db, { id: 'me', sessionEpoch: 1 }, password)).toEqual({ id: 'me', sessionEpoch: 2 });
});

test('a new name must be valid and free, and frees the old one', async () => {
  const db = await testDatabase();
  await addUsers(db, 'me', 'you');
  expect(await renameUser(db, 'me', 'YOU')).toBe('name-taken');
  expect(await renameUser(db, 'me', ' ')).toBe('name-missing');
  expect(await renameUser(db, 'me', ' Große  Burg ')).toBeUndefined();
  expect(await findUserByName(db, 'grosse burg')).toEqual({ id: 'me', name: 'Große Burg' });
  expect(await findUserByName(db, 'me')).toBeNull();
});
