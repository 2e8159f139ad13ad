import { expect, test } from 'vitest';
import { matchWithoutSpoilers, tournamentWithoutSpoilers } from '@/lib/tournament/spoilers';
import { game, testHub, testTournament } from './testing/world';

test.each(['double', 'groups-single'] as const)(
  'without spoilers, a %s tournament looks as it did at the start',
  async (kind) => {
    const cup = await testTournament(await testHub(), 4, { format: { kind } });
    const hidden = async () => ({ ...tournamentWithoutSpoilers(await cup.view()), version: 0 });
    const atStart = await hidden();
    await cup.beat('P4', 'P1');
    await cup.beat('P3', 'P2');
    expect(await hidden()).toEqual(atStart);
  },
);

test('a match does not betray its length or its end before its last game is revealed', async () => {
  const cup = await testTournament(await testHub(), 2, { rules: { bestOf: 3 } });
  const { id } = await cup.between('P1', 'P2');
  const after = async (shown: number) => ({ ...matchWithoutSpoilers(await cup.match(id), shown), revision: 0 });
  await cup.rule(id, { games: [game('a'), game('b'), game('b')], ruling: null });
  const long = [await after(0), await after(1)];
  await cup.rule(id, { games: [game('a')], ruling: { kind: 'forfeit', by: 'b' } });
  expect([await after(0), await after(1)]).toEqual(long);
  expect((await after(2)).outcome).toMatchObject({ forfeit: 'b' });
});
