import { expect, test } from 'vitest';
import { nextMatchesOf } from '../matches/next-matches';
import { accessTo } from './access';
import { listOwnTournaments, listTournaments } from './list-tournaments';
import { exportTournamentDataOf, releaseTournamentsOf } from './owner-data';
import { account, ok, testHub, testTournament } from './testing/world';

const entrants = (...names: string[]) => names.map((name) => ({ name, members: [], account: '' }));

test('a list with names that are taken adds nobody, and names them', async () => {
  const cup = await testTournament(await testHub(), 2, { start: false });
  expect(await cup.run({ type: 'add-entrants', entrants: entrants('New', 'p2', 'Ｐ１', 'NEW') })).toEqual({
    ok: false,
    refusal: 'duplicate-names',
    values: { names: 'p2, Ｐ１, NEW', count: 3 },
  });
  expect(
    await cup.run({ type: 'add-entrants', entrants: [{ name: 'New', members: [], account: 'Nobody' }] }),
  ).toMatchObject({
    refusal: 'unknown-accounts',
    values: { names: 'Nobody' },
  });
  const crowd = entrants(...Array.from({ length: 511 }, (_, index) => `${index}`));
  expect(await cup.run({ type: 'add-entrants', entrants: crowd })).toMatchObject({
    values: { count: 513, limit: 512 },
  });
  expect((await cup.view()).entrants).toHaveLength(2);
});

test('a player signs up once while sign-ups are open, and may leave until the start', async () => {
  const hub = await testHub();
  const cup = await testTournament(hub, 2, { start: false });
  const player = await account(hub, 'Player');
  const signUp = (name: string) => cup.run({ type: 'sign-up', name, members: [] }, player);
  expect(await signUp('Me')).toMatchObject({ refusal: 'sign-ups-closed' });
  await ok(cup.run({ type: 'open-sign-ups', open: true }));
  await ok(signUp('Me'));
  expect(await signUp('Me again')).toMatchObject({ refusal: 'already-captain' });
  await ok(cup.run({ type: 'leave' }, player));
  await ok(signUp('Me again'));
  await ok(cup.run({ type: 'start' }));
  expect(await cup.run({ type: 'leave' }, player)).toMatchObject({ refusal: 'already-started' });
  expect((await cup.view()).entrants.at(-1)).toMatchObject({ name: 'Me again', seed: 3, account: 'Player' });
});

test('a second device shares the captaincy, and a new link ends it on both', async () => {
  const hub = await testHub();
  const cup = await testTournament(hub, 2);
  const entrantId = await cup.idOf('P1');
  const [laptop, phone] = [await cup.captain('P1'), { userId: null, device: 'phone' }];
  const { links } = await ok(cup.run({ type: 'device-link' }, laptop));
  expect(await cup.run({ type: 'use-link', token: links![0]!.token }, await cup.captain('P2'))).toMatchObject({
    refusal: 'captain-of-another',
  });
  await ok(cup.run({ type: 'use-link', token: links![0]!.token }, phone));
  const captained = () =>
    Promise.all([laptop, phone].map(async (visitor) => (await accessTo(hub.db, cup.id, visitor)).entrantId));
  expect(await captained()).toEqual([entrantId, entrantId]);
  await ok(cup.run({ type: 'reissue-link', entrantId }));
  expect(await captained()).toEqual([null, null]);
});

test('the next match is the earliest, by its own time or else by its round’s', async () => {
  const hub = await testHub();
  const cup = await testTournament(hub, 4, { format: { kind: 'league' } });
  const captain = await cup.captain('P1');
  const next = async () => (await nextMatchesOf(hub.db, captain)).map(({ round, startsAt }) => [round.key, startsAt]);
  expect(await next()).toEqual([['groups-1', null]]);
  const noon = Date.UTC(2030, 0, 1, 12);
  await ok(cup.run({ type: 'set-round', round: 'groups-2', rules: null, startsAt: noon }));
  expect(await next()).toEqual([['groups-2', noon]]);
  const own = await cup.idOf('P1');
  const last = (await cup.view()).matches.findLast(({ sides }) => sides.a === own || sides.b === own)!;
  await ok(cup.inMatch(last.id, { type: 'schedule', time: noon - 1 }));
  expect(await next()).toEqual([['groups-3', noon - 1]]);
});

test('an unlisted tournament is listed only for its own people', async () => {
  const hub = await testHub();
  const cup = await testTournament(hub, 2, { listed: false });
  expect((await listTournaments(hub.db, {})).cards).toEqual([]);
  expect((await listOwnTournaments(hub.db, await account(hub, 'Stranger'))).cards).toEqual([]);
  expect((await listOwnTournaments(hub.db, await cup.captain('P1'))).cards).toMatchObject([{ id: cup.id }]);
});

test('deleting an account hands its tournaments on, and leaves every result whole', async () => {
  const hub = await testHub();
  const [handed, orphaned, unstarted] = [
    await testTournament(hub, 2),
    await testTournament(hub, 2),
    await testTournament(hub, 2, { start: false }),
  ];
  await account(hub, 'Heir');
  await ok(handed.run({ type: 'appoint', account: 'Heir', role: 'co-organiser' }));
  await ok(
    orphaned.run({
      type: 'edit-entrant',
      entrantId: await orphaned.idOf('P1'),
      entrant: { name: 'P1', members: [], account: 'Organiser' },
    }),
  );
  await orphaned.beat('P1', 'P2');
  const { matches, championId } = await orphaned.view();
  expect(await exportTournamentDataOf(hub.db, 'Organiser')).toMatchObject({
    organised: { length: 3 },
    captained: [{ name: 'P1' }],
  });

  await hub.db.$transaction(async (tx) => {
    await releaseTournamentsOf(tx, 'Organiser');
    await tx.user.delete({ where: { id: 'Organiser' } });
  });
  expect((await handed.view()).staff).toEqual([{ userId: 'Heir', name: 'Heir', role: 'organiser' }]);
  expect(await unstarted.view()).toBeNull();
  expect(await orphaned.view()).toMatchObject({ matches, championId, staff: [] });
  expect(JSON.stringify([await orphaned.view(), await orphaned.match(matches[0]!.id)])).not.toContain('Organiser');
});
