import { createHash, createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { commitmentTo, seededDraw, tossWinner } from './lots';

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

test('lots and the commitment are what the docs say, by Node’s own hashes', () => {
  const lot = (text: string) => createHmac('sha256', 'seed').update(text).digest('hex');
  const lowest = (prefix: string, ids: string[]) =>
    ids.toSorted((a, b) => (lot(prefix + a) < lot(prefix + b) ? -1 : 1))[0];
  expect(seededDraw('seed')(3, OPTIONS, 0)).toBe(lowest('3:', OPTIONS));
  expect(seededDraw('seed')(3, OPTIONS, 2)).toBe(lowest('3+2:', OPTIONS));
  expect(`${tossWinner('seed')}`).toBe(lowest('toss:', ['0', '1']));
  expect(commitmentTo('seed')).toBe(createHash('sha256').update('seed').digest('hex'));
});

test('the coin is fair', () => {
  const seconds = Array.from({ length: 2000 }, (_, n) => tossWinner(`${n}`)).filter(Boolean).length;
  // Three standard deviations.
  expect(Math.abs(seconds - 1000)).toBeLessThan(67);
});
