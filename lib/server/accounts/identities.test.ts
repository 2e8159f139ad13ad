import { expect, test } from 'vitest';
import { nameProblem } from '@/lib/account/credentials';
import { testDatabase } from '../testing/test-database';
import { authenticate } from './authenticate';
import { admitIdentity, admitOrEnrol, linkIdentity, unlinkIdentity } from './identities';
import { addUsers } from './testing/users';

const steam = (subject: string, name = 'Viper') => ({ provider: 'steam', subject, name }) as const;
const discord = (subject: string, name = 'Viper') => ({ provider: 'discord', subject, name }) as const;

test('a first sign-in takes a free name, and never the account that has its name or its number', async () => {
  const db = await testDatabase();
  await addUsers(db, 'viper');
  const first = await admitOrEnrol(db, steam('1'));
  await admitOrEnrol(db, discord('1'));
  expect((await db.user.findMany()).map(({ name }) => name).sort()).toEqual(['Viper 2', 'Viper 3', 'viper']);
  expect(await admitOrEnrol(db, steam('1', 'Renamed'))).toEqual({ ...first, isNew: false });
  expect(await db.identity.findFirst({ where: { userId: first.id } })).toMatchObject({ label: 'Renamed' });
  expect(await authenticate(db, { name: 'Viper 2', password: '' })).toBeNull();
});

test('whatever the provider calls people, and however many alike, each gets a valid name', async () => {
  const db = await testDatabase();
  const names = ['W'.repeat(300), 'W'.repeat(300), '\u202eevil\u0000', '🔥', ...Array(12).fill('')];
  for (const [index, name] of names.entries()) await admitOrEnrol(db, steam(`${index}`, name));
  const given = (await db.user.findMany()).map(({ name }) => name);
  expect(given.map(nameProblem)).toEqual(names.map(() => undefined));
  expect(given).toEqual(expect.arrayContaining(['evil', 'Villager', 'Villager 2']));
});

test('two first sign-ins at once make one account', async () => {
  const db = await testDatabase();
  const [a, b] = await Promise.all([admitOrEnrol(db, steam('1')), admitOrEnrol(db, steam('1'))]);
  expect(a.id).toBe(b.id);
  expect(await db.user.count()).toBe(1);
});

test('an identity is linked to one account, and an account to one identity of a provider', async () => {
  const db = await testDatabase();
  await addUsers(db, 'me', 'you');
  expect(await linkIdentity(db, 'me', steam('1'))).toBe('linked');
  expect(await linkIdentity(db, 'me', steam('1'))).toBe('linked');
  expect(await linkIdentity(db, 'you', steam('1'))).toBe('linked-elsewhere');
  expect(await linkIdentity(db, 'me', steam('2'))).toBe('already-linked');
  expect(await admitIdentity(db, steam('1'))).toMatchObject({ id: 'me' });
  expect(await admitIdentity(db, steam('2'))).toBeNull();
});

test('unlinking always leaves a way in that works', async () => {
  const db = await testDatabase();
  await addUsers(db, 'me', 'you');
  for (const userId of ['me', 'you']) for (const make of [steam, discord]) await linkIdentity(db, userId, make(userId));
  const unlink = (provider: 'steam' | 'discord') =>
    unlinkIdentity(db, { userId: 'me', provider, offered: ['discord', 'steam'] });

  expect(await unlinkIdentity(db, { userId: 'me', provider: 'steam', offered: ['steam'] })).toBe(false);
  expect((await Promise.all([unlink('steam'), unlink('discord')])).sort()).toEqual([false, true]);
  await db.user.update({ where: { id: 'me' }, data: { passwordHash: 'set' } });
  expect([await unlink('steam'), await unlink('discord')]).toEqual([true, true]);
  expect((await db.identity.findMany()).map(({ userId }) => userId)).toEqual(['you', 'you']);
});
