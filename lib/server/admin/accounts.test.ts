import { Server } from 'socket.io';
import { expect, onTestFinished, test } from 'vitest';
import { createApiToken, userOfApiToken } from '../accounts/api-tokens';
import { authenticate } from '../accounts/authenticate';
import { endAllSessions } from '../accounts/change-account';
import { deleteUser } from '../accounts/delete-user';
import { getProfile } from '../accounts/get-profile';
import { issueRecoveryCode, recoverAccount } from '../accounts/recovery';
import { addUsers } from '../accounts/testing/users';
import { allRows } from '../backup/testing/rows';
import type { Database } from '../db/open-database';
import { Lobby } from '../drafts/lobby';
import { enterDraft } from '../matches/enter-draft';
import { pinned } from '../overlay/testing/drafting';
import { testDatabase } from '../testing/test-database';
import { account, ok, testHub, testTournament } from '../tournaments/testing/world';
import { liftSuspension, searchAccounts, setAdministrator, suspendAccount } from './accounts';
import { HiddenWatch } from './hidden-watch';
import { listActs } from './list-acts';
import { makeResetLink, spendResetLink } from './reset-link';

const BOSS = { id: 'Boss', name: 'Boss' };
const password = 'wood food gold stone';

async function site() {
  const db = await testDatabase();
  await addUsers(db, 'Boss', 'Viper');
  await setAdministrator(db, 'Boss', true);
  const newToken = async () => new URL((await makeResetLink(db, BOSS, 'Viper', 'https://a.test')).link!).hash.slice(1);
  return { db, newToken };
}

test('a suspension ends sessions and API tokens for good, and spends no recovery code', async () => {
  const { db } = await site();
  const { token } = (await createApiToken(db, { userId: 'Viper', name: 'bot' })) as { token: string };
  const code = await issueRecoveryCode(db, 'Viper');
  expect(await suspendAccount(db, BOSS, 'Viper', 'Spam')).toEqual({ done: true });
  expect(await getProfile(db, 'Viper')).toBeNull();
  await recoverAccount(db, { name: 'Viper', password, code });
  expect(await authenticate(db, { name: 'Viper', password })).toBeNull();
  expect(await makeResetLink(db, BOSS, 'Viper', '')).toEqual({ problem: 'is-suspended' });
  expect(await setAdministrator(db, 'Viper', true)).toEqual({ problem: 'is-suspended' });

  expect(await liftSuspension(db, BOSS, 'Viper')).toEqual({ done: true });
  expect(await userOfApiToken(db, token)).toBeNull();
  expect(await recoverAccount(db, { name: 'Viper', password, code })).toMatchObject({ sessionEpoch: 2 });
});

test.each(['Organiser', 'Judge'])(
  'a suspension ends the refereeing of %s in an open draft, and no other',
  async (name) => {
    const hub = await testHub();
    const { db, drafts } = hub;
    const map = await pinned(db, ['host pick'], 'Arabia Arena');
    const cup = await testTournament(hub, 2, { rules: { presets: { map, civ: null } } });
    const judge = await account(hub, 'Judge');
    await ok(cup.run({ type: 'appoint', account: 'Judge', role: 'referee' }));
    const { id } = await cup.between('P1', 'P2');
    const own = await ok(enterDraft(hub, id, cup.organiser, 'referee'));
    const judges = await ok(enterDraft(hub, id, judge, 'referee'));
    const watch = await HiddenWatch.start({ db, io: new Server(), drafts, lobby: new Lobby(db, drafts) });
    onTestFinished(() => watch.close());
    const visit = (await drafts.visit(own.draftId))!;

    await suspendAccount(db, 'command-line', name, 'Spam');
    await watch.refresh();
    expect([own, judges].map(({ token }) => visit.isReferee(token))).toEqual([name === 'Judge', name === 'Organiser']);
    visit.end();
  },
);

test('one administrator can neither suspend another nor take their account', async () => {
  const { db } = await site();
  await setAdministrator(db, 'Viper', true);
  expect(await suspendAccount(db, BOSS, 'Viper', 'Coup')).toEqual({ problem: 'is-administrator' });
  expect(await makeResetLink(db, BOSS, 'Viper', '')).toEqual({ problem: 'is-administrator' });
  expect(await makeResetLink(db, 'command-line', 'Viper', '')).toMatchObject({ done: true });
});

test('a reset link is stored nowhere, outlives a bad password, and works for one of two rivals', async () => {
  const { db, newToken } = await site();
  const token = await newToken();
  expect(JSON.stringify(await allRows(db))).not.toContain(token);
  expect(await spendResetLink(db, { token, password: 'x' })).toBe('password-too-short');
  const outcomes = await Promise.all([1, 2].map(() => spendResetLink(db, { token, password })));
  expect(outcomes).toEqual(expect.arrayContaining([{ id: 'Viper', sessionEpoch: 1 }, 'link-spent']));
  expect(await authenticate(db, { name: 'Viper', password })).toEqual({ id: 'Viper', sessionEpoch: 1 });
});

test.each<[string, (db: Database) => Promise<unknown>]>([
  ['its time is up', (db) => db.resetLink.updateMany({ data: { expiresAt: new Date(Date.now() - 1000) } })],
  ['another is made', (db) => makeResetLink(db, BOSS, 'Viper', '')],
  ['the owner signs out everywhere', (db) => endAllSessions(db, 'Viper')],
  ['the account is suspended', (db) => suspendAccount(db, BOSS, 'Viper', 'Spam')],
  ['the account becomes an administrator', (db) => setAdministrator(db, 'Viper', true)],
])('a reset link stops working when %s', async (_, happen) => {
  const { db, newToken } = await site();
  const token = await newToken();
  await happen(db);
  expect(await spendResetLink(db, { token, password })).toBe('link-spent');
});

test('accounts are found by a part of the name or by id, a page at a time', async () => {
  const { db } = await site();
  await addUsers(db, ...Array.from({ length: 26 }, (_, index) => `Villager ${index + 10}`), 'a\\');
  const names = async (search: Parameters<typeof searchAccounts>[1]) =>
    (await searchAccounts(db, search)).items.map(({ name }) => name);
  expect(await names({ text: 'IPE' })).toEqual(['Viper']);
  expect(await names({ text: 'a\\' })).toContain('a\\');
  expect(await names({ filter: 'administrators' })).toEqual(['Boss']);
  expect(await names({ text: 'villager', page: 2 })).toEqual(['Villager 35']);
});

test('an act that cannot be logged does not happen, and the log outlives its administrator', async () => {
  const { db } = await site();
  await expect(suspendAccount(db, { id: 'nobody', name: 'Nobody' }, 'Viper', 'Spam')).rejects.toThrow();
  expect(await getProfile(db, 'Viper')).not.toBeNull();

  await suspendAccount(db, BOSS, 'Viper', 'Spam');
  await deleteUser(db, 'Boss');
  expect((await listActs(db)).items).toMatchObject([
    { type: 'suspended', actorName: 'Boss', subject: 'Viper', detail: 'Spam' },
    { type: 'admin-made', actorName: null, subject: 'Boss' },
  ]);
});
