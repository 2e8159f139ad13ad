import { describe, expect, test, vi } from 'vitest';
import { bothDatabases, testDatabase } from '../testing/test-database';
import { clientAddress } from './client-address';
import { countInDatabase, countInMemory } from './counts';
import { Limiter } from './limiter';

const databases = bothDatabases();
const ann = { address: '10.0.0.1', subject: 'ann' };

test('a limit counts each address, subject and account apart, and says when to retry', async () => {
  const limiter = new Limiter(countInMemory(), () => {});
  for (let n = 0; n < 10; n++) expect(await limiter.take('guesses', ann)).toBeNull();
  await limiter.giveBack('guesses', ann);
  expect(await limiter.take('guesses', ann)).toBeNull();
  expect(await limiter.take('guesses', ann)).toMatchObject({ limit: 'guesses', max: 10, minutes: 15, waitMinutes: 15 });
  expect(await limiter.take('guesses', { ...ann, address: '10.0.0.2' })).toBeNull();
  expect(await limiter.take('guesses', { ...ann, subject: 'bob' })).toBeNull();

  for (let n = 0; n < 60; n++) await limiter.take('downloads', { address: `10.0.1.${n}`, userId: 'ann' });
  expect(await limiter.take('downloads', { address: '10.0.0.1', userId: 'ann' })).toMatchObject({ max: 60 });
  expect(await limiter.take('downloads', { address: '10.0.0.1' })).toBeNull();
});

test('nobody is refused while the database is away', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(await new Limiter(() => Promise.reject(new Error('Away')), vi.fn()).take('guesses', ann)).toBeNull();
  expect(await new Limiter(() => new Promise(() => {}), vi.fn()).take('guesses', ann)).toBeNull();
  log.mockRestore();
});

describe.skipIf(!databases.available('postgresql'))('on PostgreSQL', () => {
  test('two nodes share one count, which starts afresh when its time is up', async () => {
    const db = await testDatabase(await databases.locate('postgresql'));
    const nodes = [countInDatabase(db), countInDatabase(db)];
    const totals = await Promise.all(Array.from({ length: 6 }, (_, n) => nodes[n % 2]!('key', 1, 900)));
    expect(totals.map(({ count }) => count).sort()).toEqual([1, 2, 3, 4, 5, 6]);
    await db.rateCount.updateMany({ data: { endsAt: Date.now() - 1 } });
    expect(await nodes[0]!('key', 1, 900)).toEqual({ count: 1, leftMs: 900_000 });
  });
});

test.each([
  [0, '1.1.1.1', '10.0.0.9'],
  [1, '6.6.6.6, 1.1.1.1', '1.1.1.1'],
  [2, '6.6.6.6, 1.1.1.1, 10.0.0.8', '1.1.1.1'],
  [1, '1.1.1.1:5000', '1.1.1.1'],
  [1, 'unknown', '10.0.0.9'],
  [1, '2001:DB8:0:1:a:b:c:d', '2001:db8:0:1::/64'],
  [1, '[2001:db8::1]:443', '2001:db8:0:0::/64'],
])('behind %i proxies, "%s" counts as %s', (proxies, forwarded, address) => {
  const request = { headers: { 'x-forwarded-for': forwarded }, socket: { remoteAddress: '::ffff:10.0.0.9' } };
  expect(clientAddress(request as any, proxies)).toBe(address);
});
