import { expect, test } from 'vitest';
import { marksOf } from './marks';

const choice = (id: string) => ({ id, name: id });
const left = (a: string[], b: string[], shared: string[]) => ({
  left: { kept: { a: a.map(choice), b: b.map(choice) }, shared: shared.map(choice) },
});
const game = (map: string, a: string, b: string, winner: string) => ({
  map: choice(map),
  civs: { a: [choice(a)], b: [choice(b)] },
  winner,
});
const match = {
  rules: { firstMap: choice('arabia') },
  drafts: { map: left(['arabia'], ['arena'], ['arabia', 'nomad']), civ: left(['Huns', 'Wu'], ['Huns'], ['Goths']) },
  games: [game('arabia', 'Huns', 'Huns', 'a'), game('arena', 'Goths', 'Celts', 'a'), game('nomad', 'Wu', 'Shu', 'b')],
} as unknown as Parameters<typeof marksOf>[0];

const marks = (kind: 'map' | 'civ') =>
  Object.values(marksOf(match, kind)!).map((copies) => copies.map(({ mark }) => mark));

test("a map spends its picker's copy or a shared one, but the fixed first map spends none", () => {
  expect(marks('map')).toEqual([[null], ['lost'], [null, 'played']]);
});

test("a civilisation spends its player's copy or a shared one", () => {
  expect(marks('civ')).toEqual([['won', 'lost'], ['lost'], ['played']]);
});
