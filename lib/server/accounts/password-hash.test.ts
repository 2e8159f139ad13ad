import { scrypt } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { hashPassword, verifyPassword } from './password-hash';

// The real scrypt still runs; the spy only records the cost that it is asked for.
vi.mock('node:crypto', async (original) => {
  const crypto = await original<{ scrypt: typeof scrypt }>();
  return { ...crypto, scrypt: vi.fn(crypto.scrypt) };
});

test('a hash is salted and names its cost', async () => {
  const [one, other] = await Promise.all([hashPassword('wololo wololo'), hashPassword('wololo wololo')]);
  expect(one).toMatch(/^\$scrypt\$ln=15,r=8,p=3\$/);
  expect(one).not.toBe(other);
});

test('a hash of another cost still verifies: the second test vector of RFC 7914', async () => {
  const key = Buffer.from('fdbabe1c9d3472007856e7190d01e9fe7c6ad7cbc8237830e77376634b373162', 'hex');
  const stored = `$scrypt$ln=10,r=8,p=16$TmFDbA$${key.toString('base64').replace('=', '')}`;
  expect(await verifyPassword('password', stored)).toBe(true);
  expect(await verifyPassword('Password', stored)).toBe(false);
});

test('an accented letter matches however the keyboard spelt it', async () => {
  expect(await verifyPassword('cha\u0302teau fort', await hashPassword('ch\u00e2teau fort'))).toBe(true);
});

test('a missing or damaged hash matches nothing, at the cost of a real one', async () => {
  const stored = await hashPassword('wololo wololo');
  vi.mocked(scrypt).mockClear();
  for (const hash of [stored, undefined, stored.slice(0, -5)]) expect(await verifyPassword('', hash)).toBe(false);
  const [real, ...others] = vi.mocked(scrypt).mock.calls.map((call) => call[3]);
  expect(others).toEqual([real, real]);
});
