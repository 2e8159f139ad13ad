import { describe, expect, test } from 'vitest';
import { bracketShape, DEFAULT_FORMAT, formatProblem, groupSizes, type Format } from '@/lib/tournament/format';
import { playoffPlaces } from '@/lib/tournament/playoff-places';
import { roundsOf } from '@/lib/tournament/rounds';
import { standingsOf } from '@/lib/tournament/standings';
import { dice } from '@/lib/tournament/testing/dice';
import { Bracket } from './bracket';

const SIZES = Array.from({ length: 63 }, (_, index) => index + 2);
const format = (given: Partial<Format>) => ({ ...DEFAULT_FORMAT, ...given });

/** Plays the open matches in a random order, and gives each seed's losses. */
async function playOut(bracket: Bracket, roll: (sides: number) => number, { doubleForfeits = false } = {}) {
  const losses = new Map<number, number>();
  for (;;) {
    const open = bracket
      .fixtures()
      .filter(({ seeds, idle, winner }) => seeds.a && seeds.b && !idle && winner === undefined);
    const playing = open.flatMap(({ seeds }) => [seeds.a, seeds.b]);
    if (new Set(playing).size !== playing.length) expect.fail(`Somebody is in two open matches: ${playing}`);
    if (open.length === 0) return losses;
    if (open.length === 1 && bracket.champion() !== undefined) expect.fail('There is a champion before the end.');
    const { id, seeds, round } = open[roll(open.length)]!;
    const winner = doubleForfeits && roll(4) === 0 ? null : roll(2) ? 'a' : 'b';
    const loser = seeds[winner === 'a' ? 'b' : 'a']!;
    if (round.key !== 'third') losses.set(loser, (losses.get(loser) ?? 0) + 1);
    await bracket.record(id, winner);
  }
}

async function expectOneChampion(given: Format, entrants: number) {
  const { entrants: seeds, double, finalReset } = bracketShape(given, entrants)!;
  const bracket = await Bracket.create('bracket', given, entrants);
  const losses = await playOut(bracket, dice(entrants));
  const champion = bracket.champion()!;
  const lives = double ? 2 : 1;
  expect(champion, `${entrants} entrants`).toBeGreaterThan(0);
  expect(losses.get(champion) ?? 0).toBeLessThan(lives);
  const alive = Array.from({ length: seeds }, (_, at) => at + 1).filter(
    (seed) => seed !== champion && losses.get(seed) !== lives,
  );
  // Without a second grand final, the upper bracket's winner can go out on one loss.
  expect(alive.length, `${entrants} entrants`).toBeLessThanOrEqual(double && !finalReset ? 1 : 0);
}

async function expectFairGroups(given: Format, entrants: number) {
  const fixtures = (await Bracket.create('groups', given, entrants)).fixtures();
  const roll = dice(entrants);
  const tables = groupSizes(given, entrants).map((size, index) => {
    const own = fixtures.filter(({ group }) => group === index + 1);
    const members = [...new Set(own.flatMap(({ seeds }) => [`${seeds.a}`, `${seeds.b}`]))];
    expect(members).toHaveLength(size);
    expect(new Set(own.map(({ seeds }) => `${[seeds.a, seeds.b].sort()}`)).size).toBe((size * (size - 1)) / 2);
    expect(
      new Set(own.flatMap(({ seeds, round }) => [`${round.key} ${seeds.a}`, `${round.key} ${seeds.b}`])).size,
    ).toBe(size * (size - 1));
    const results = own.map(({ seeds }) => {
      const winner = roll(2) ? ('a' as const) : ('b' as const);
      const score = { a: roll(2), b: roll(2), [winner]: 2 };
      const outcome = { winner, score, forfeit: null };
      return { sides: { a: `${seeds.a}`, b: `${seeds.b}` }, outcome, rules: { bestOf: 3, playAll: false } };
    });
    const table = standingsOf(members, results, new Set());
    expect(table.map((row) => row.entrantId).sort()).toEqual(members.toSorted());
    expect(table.map((row) => row.wins)).toEqual(table.map((row) => row.wins).sort((a, b) => b - a));
    return table;
  });
  expect(new Set(tables.flat().map((row) => row.entrantId)).size).toBe(entrants);
  const keys = roundsOf(given, entrants).flatMap(({ key, section }) => (section === 'groups' ? key : []));
  expect([...new Set(fixtures.map(({ round }) => round.key))]).toEqual(keys);
  return tables;
}

describe('from 2 to 64 entrants', () => {
  test.each([
    { kind: 'single' },
    { kind: 'single', thirdPlace: true },
    { kind: 'double' },
    { kind: 'double', finalReset: false },
  ] as const)('%j ends with one champion, and nobody is ever in two open matches', async (given) => {
    for (const entrants of SIZES) await expectOneChampion(format(given), entrants);
  });

  test.each(['groups-single', 'groups-double'] as const)(
    '%s sends different entrants on to one champion',
    async (kind) => {
      for (const entrants of SIZES) {
        const roll = dice(entrants);
        const groupCount = 1 + roll(Math.floor(entrants / 2));
        const advance = Math.max(groupCount === 1 ? 2 : 1, 1 + roll(Math.floor(entrants / groupCount)));
        const given = format({ kind, groupCount, advance });
        expect(formatProblem(given, entrants)).toBeNull();
        const tables = await expectFairGroups(given, entrants);
        const places = playoffPlaces(groupCount, advance, bracketShape(given, entrants)!.size);
        expect(new Set(places.map(({ group, place }) => tables[group - 1]![place - 1]!.entrantId)).size).toBe(
          groupCount * advance,
        );
        await expectOneChampion(given, entrants);
      }
    },
  );

  test('a league has everyone meet once, and a table with one first place', async () => {
    for (const entrants of SIZES) await expectFairGroups(format({ kind: 'league' }), entrants);
  });

  test.each(['single', 'double'] as const)(
    '%s elimination ends even if many matches are forfeited by both',
    async (kind) => {
      for (const entrants of SIZES) {
        const bracket = await Bracket.create('bracket', format({ kind, thirdPlace: true }), entrants);
        await playOut(bracket, dice(entrants), { doubleForfeits: true });
        expect(bracket.champion(), `${entrants} entrants`).not.toBeUndefined();
      }
    },
  );
});

test('the largest double elimination takes two losses from everyone too', async () => {
  await expectOneChampion(format({ kind: 'double' }), 300);
});

test('byes go to the best seeds', async () => {
  const fixtures = (await Bracket.create('bracket', DEFAULT_FORMAT, 5)).fixtures();
  expect(fixtures.filter(({ idle }) => idle).map(({ seeds }) => seeds.a)).toEqual([1, 2, 3]);
});

test('groups are filled like a snake', async () => {
  const fixtures = (await Bracket.create('groups', format({ kind: 'groups-single' }), 8)).fixtures();
  const first = fixtures.filter(({ group }) => group === 1).flatMap(({ seeds }) => [seeds.a, seeds.b]);
  expect([...new Set(first)].sort()).toEqual([1, 4, 5, 8]);
});

test.each([2, 3, 4, 5, 6, 7, 8, 12, 16])('with %i groups, no play-off opens with a rematch', async (groupCount) => {
  for (const advance of [2, 3, 4]) {
    const given = format({ kind: 'groups-single', groupCount, advance });
    const places = playoffPlaces(groupCount, advance, bracketShape(given, 64)!.size);
    const opening = (await Bracket.create('bracket', given, 64)).fixtures().filter(({ seeds }) => seeds.a && seeds.b);
    expect(opening.filter(({ seeds }) => places[seeds.a! - 1]!.group === places[seeds.b! - 1]!.group)).toEqual([]);
  }
});
