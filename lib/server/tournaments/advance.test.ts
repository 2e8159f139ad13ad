import { describe, expect, test } from 'vitest';
import { FORMAT_KINDS } from '@/lib/tournament/format';
import { dice } from '@/lib/tournament/testing/dice';
import { OPEN_STATUSES } from '@/lib/tournament/views';
import { expectConsistent } from './testing/consistency';
import { game, NO_DRAFTS, ok, testHub, testTournament } from './testing/world';

describe.each(FORMAT_KINDS)('%s, through the database', (kind) => {
  test.each([4, 7])(
    '%i entrants reach one champion through forfeits, withdrawals and corrections',
    async (entrants) => {
      const hub = await testHub();
      const cup = await testTournament(hub, entrants, { format: { kind, thirdPlace: true } });
      const roll = dice(entrants + kind.length);
      const any = <T>(list: T[]) => list[roll(list.length)]!;
      let view = await cup.view();
      for (let step = 1; view.status === 'running'; step++) {
        const finished = view.matches.filter(({ status }) => status === 'finished');
        const open = any(view.matches.filter(({ status }) => OPEN_STATUSES.includes(status)));
        if (step === 5) await ok(cup.run({ type: 'withdraw', entrantId: open.sides.b!, withdrawn: true }));
        else if (step % 4 === 3 && step < 25) {
          const { id, winner } = any(finished);
          await cup.rule(id, { games: roll(4) ? [game(winner === 'a' ? 'b' : 'a')] : [], ruling: null });
        } else if (roll(5) === 0)
          await cup.rule(open.id, { games: [], ruling: { kind: 'forfeit', by: any(['a', 'b']) } });
        else await cup.rule(open.id, { games: [game(any(['a', 'b']))], ruling: null });
        await expectConsistent(hub.db, cup.id);
        view = await cup.view();
      }
      expect(view.entrants.filter(({ id }) => id === view.championId)).toHaveLength(1);
      expect(await cup.openPairs()).toEqual([]);
    },
  );
});

test('a correction is previewed, changes nothing until agreed to, and strikes out only what followed from it', async () => {
  const cup = await testTournament(await testHub(), 8);
  for (const [winner, loser] of ['18', '45', '27', '36', '14', '23', '12']) await cup.beat(`P${winner}`, `P${loser}`);
  const before = await cup.view();
  const { id } = await cup.between('P1', 'P8');
  const command = {
    type: 'rule',
    revision: (await cup.match(id)).revision,
    games: [game('b')],
    ruling: null,
    note: '',
  } as const;

  const { preview } = await ok(cup.inMatch(id, { ...command, games: [game('b')] }));
  expect(preview).toMatchObject({
    champion: { before: 'P1', after: null },
    consequences: [
      { round: { name: 'semi' }, before: { a: 'P1', b: 'P4' }, after: { a: 'P8', b: 'P4' }, loses: 'result' },
      { round: { name: 'final' }, before: { a: 'P1', b: 'P2' }, after: { a: null, b: 'P2' }, loses: 'result' },
    ],
  });
  expect(await cup.view()).toEqual(before);

  await ok(cup.inMatch(id, { ...command, games: [game('b')], consent: preview!.consent }));
  expect(await cup.openPairs()).toEqual(['P8 P4']);
  expect(await cup.view()).toMatchObject({ status: 'running', championId: null });
  expect(await cup.between('P2', 'P3')).toMatchObject({ status: 'finished' });
});

test('consent lapses if more would now be lost than was shown', async () => {
  const cup = await testTournament(await testHub(), 4);
  await cup.beat('P1', 'P4');
  await cup.beat('P2', 'P3');
  const { id } = await cup.between('P1', 'P4');
  const command = {
    type: 'rule' as const,
    revision: (await cup.match(id)).revision,
    games: [game('b')],
    ruling: null,
    note: '',
  };
  const { preview } = await ok(cup.inMatch(id, command));
  await cup.beat('P2', 'P1');
  const again = await ok(cup.inMatch(id, { ...command, consent: preview!.consent }));
  expect([preview, again.preview].map((shown) => shown?.consequences[0]?.loses)).toEqual(['nothing', 'result']);
  expect((await cup.view()).status).toBe('finished');
});

test('correcting a score but not the winner touches no other match', async () => {
  const cup = await testTournament(await testHub(), 4, { rules: { bestOf: 3 } });
  const { id } = await cup.between('P1', 'P4');
  await cup.rule(id, { games: [], ruling: { kind: 'score', score: { a: 2, b: 0 } } });
  const preview = await cup.rule(id, { games: [], ruling: { kind: 'score', score: { a: 2, b: 1 } } });
  expect(preview).toMatchObject({ consequences: [], champion: null });
  expect((await cup.match(id)).score).toEqual({ a: 2, b: 1 });
});

test('a second grand final is played only if the lower bracket wins the first', async () => {
  const cup = await testTournament(await testHub(), 2, { format: { kind: 'double' } });
  await cup.beat('P1', 'P2');
  const { id } = await cup.between('P1', 'P2');
  await cup.beat('P1', 'P2');
  expect(await cup.view()).toMatchObject({ status: 'finished', championId: await cup.idOf('P1') });
  await cup.rule(id, { games: [game('b')], ruling: null });
  expect(await cup.between('P1', 'P2')).toMatchObject({ round: 'reset', status: 'ready' });
  await cup.beat('P2', 'P1');
  expect((await cup.view()).championId).toBe(await cup.idOf('P2'));
});

test('groups seed the play-offs crosswise, and a correction in a group seeds them again', async () => {
  const cup = await testTournament(await testHub(), 4, { format: { kind: 'groups-single' } });
  await cup.beat('P1', 'P4');
  expect(await cup.openPairs()).toHaveLength(1);
  await cup.beat('P2', 'P3');
  expect(await cup.openPairs()).toEqual(['P1 P3', 'P2 P4']);
  await cup.beat('P4', 'P1');
  expect(await cup.openPairs()).toEqual(['P4 P3', 'P2 P1']);
});

test('whoever withdraws forfeits in the lower bracket too', async () => {
  const cup = await testTournament(await testHub(), 4, { format: { kind: 'double' } });
  await ok(cup.run({ type: 'withdraw', entrantId: await cup.idOf('P1'), withdrawn: true }));
  await cup.beat('P2', 'P3');
  expect(await cup.between('P3', 'P1')).toMatchObject({ status: 'finished', forfeit: 'a' });
  expect(await cup.openPairs()).toEqual(['P4 P2']);
});

test('withdrawing costs a place in the group only while the groups last', async () => {
  const cup = await testTournament(await testHub(), 3, { format: { kind: 'groups-single', groupCount: 1 } });
  const table = async () => (await cup.view()).groups[0]!.standings.map((row) => row.entrantId);
  const [first, second, third] = [await cup.idOf('P1'), await cup.idOf('P2'), await cup.idOf('P3')];
  await cup.beat('P1', 'P2');
  await cup.beat('P1', 'P3');
  await ok(cup.run({ type: 'withdraw', entrantId: first, withdrawn: true }));
  await cup.beat('P2', 'P3');
  expect(await table()).toEqual([second, third, first]);
  await ok(cup.run({ type: 'withdraw', entrantId: second, withdrawn: true }));
  expect(await table()).toEqual([second, third, first]);
  expect((await cup.view()).championId).toBe(third);
});

test('a bracket can be taken down until a match has begun', async () => {
  const cup = await testTournament(await testHub(), 3);
  await ok(cup.run({ type: 'unstart' }));
  await ok(cup.run({ type: 'seed', order: [await cup.idOf('P3')] }));
  await ok(cup.run({ type: 'start' }));
  expect(await cup.openPairs()).toEqual(['P1 P2']);
  await cup.beat('P1', 'P2');
  expect(await cup.run({ type: 'unstart' })).toEqual({ ok: false, refusal: 'already-begun' });
});

test('a forfeit keeps its worth in the table when the rules change afterwards', async () => {
  const cup = await testTournament(await testHub(), 4, { format: { kind: 'groups-single' }, rules: { bestOf: 3 } });
  await cup.rule((await cup.between('P1', 'P4')).id, { games: [], ruling: { kind: 'forfeit', by: 'b' } });
  await ok(cup.run({ type: 'withdraw', entrantId: await cup.idOf('P3'), withdrawn: true }));
  await ok(cup.run({ type: 'set-rules', rules: { ...NO_DRAFTS, bestOf: 7 } }));
  expect((await cup.view()).groups.map(({ standings }) => standings[0]!.gamesWon)).toEqual([2, 2]);
});
