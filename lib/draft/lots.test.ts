import { expect, test } from 'vitest';
import { seededDraw } from './lots';

const OPTIONS = [...'abcdefghij'];

test('draws are uniform', () => {
  const counts = new Map<string, number>();
  for (let turn = 0; turn < 5000; turn++) {
    const drawn = seededDraw('seed')(turn, OPTIONS, 0);
    counts.set(drawn, (counts.get(drawn) ?? 0) + 1);
  }
  const chiSquared = OPTIONS.reduce((sum, option) => sum + ((counts.get(option) ?? 0) - 500) ** 2 / 500, 0);
  // The 99.9th percentile for nine degrees of freedom.
  expect(chiSquared).toBeLessThan(27.88);
});

test('a draw depends on the seed, but not on the order of the options or on those that lose', () => {
  const winner = seededDraw('seed')(3, OPTIONS, 0);
  for (const loser of OPTIONS.filter((option) => option !== winner)) {
    expect(seededDraw('seed')(3, OPTIONS.filter((option) => option !== loser).reverse(), 0)).toBe(winner);
  }
  expect(new Set(OPTIONS.map((seed) => seededDraw(seed)(3, OPTIONS, 0))).size).toBeGreaterThan(1);
});
