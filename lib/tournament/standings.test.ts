import { expect, test } from 'vitest';
import { standingsOf, type GroupResult } from './standings';

/** "AB21" is A beating B 2–1, and "ABff" is B forfeiting to A. */
function table(seeded: string, results: string) {
  const parsed = results.split(' ').map(([a, b, won, lost]): GroupResult => {
    const forfeit = won === 'f' ? 'b' : null;
    const score = forfeit ? { a: 0, b: 0 } : { a: Number(won), b: Number(lost) };
    return { sides: { a: a!, b: b! }, outcome: { winner: 'a', score, forfeit }, rules: { bestOf: 3, playAll: false } };
  });
  return standingsOf([...seeded], parsed, new Set()).map((row) => `${row.entrantId} ${row.tieBreak ?? ''}`.trim());
}

test.each([
  ['matches won', 'ABC', 'CB21 CA21 BA20', ['C', 'B', 'A']],
  [
    'head-to-head before games',
    'ABCD',
    'BA21 AC20 AD20 BC21 DB20 CD20',
    ['B headToHead', 'A headToHead', 'C headToHead', 'D headToHead'],
  ],
  [
    'game difference in a circle',
    'ABC',
    'AB21 BC21 CA20',
    ['C gameDifference', 'B gameDifference', 'A gameDifference'],
  ],
  [
    'head-to-head again for those still level',
    'CBAD',
    'AB21 BC21 CA21 AD20 BD21 CD21',
    ['A gameDifference', 'B headToHead', 'C headToHead', 'D'],
  ],
  ['the seed when all else is level', 'BCA', 'AB21 BC21 CA21', ['B seed', 'C seed', 'A seed']],
  ['a forfeit as a clean sweep', 'ABC', 'AB21 BC21 CAff', ['C gameDifference', 'B gameDifference', 'A gameDifference']],
])('a table goes by %s', (_, seeded, results, expected) => expect(table(seeded, results)).toEqual(expected));
