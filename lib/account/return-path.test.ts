import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accountPageHref, returnPath } from './return-path';

test.each(['/', '/presets/new', '/drafts?page=2#top', '/sign-input'])('%s is kept', (path) => {
  expect(returnPath(path)).toBe(path);
});

test.each([
  [undefined],
  [['/a', '/b']],
  [''],
  ['drafts'],
  ['https://example.org/'],
  ['//example.org'],
  ['/\\example.org'],
  ['/\t/example.org'],
  ['/.//example.org'],
  ['//['],
  ['/sign-in?next=/sign-in'],
  ['/api/auth/signout'],
])('%j gives way to the presets page', (next) => {
  expect(returnPath(next)).toBe('/presets');
});

test('whatever is asked for, the result stays on the site and fits in a header', () => {
  const pieces = fc.constantFrom('/', '\\', '.', '..', '\n', '\t', '@', ':', '%2f', '?', '#', 'é', 'example.org');
  fc.assert(
    fc.property(fc.string({ unit: pieces }), (tail) => {
      const path = returnPath(`/${tail}`);
      expect(new URL(path, 'http://localhost:3000/sign-in').origin).toBe('http://localhost:3000');
      expect(path).toMatch(/^\/[!-~]*$/);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('links carry the way back only when it is needed', () => {
  expect(accountPageHref('/sign-up', '/drafts?a=1&b=2')).toBe('/sign-up?next=%2Fdrafts%3Fa%3D1%26b%3D2');
  expect(accountPageHref('/sign-in', '/sign-up')).toBe('/sign-in');
});
