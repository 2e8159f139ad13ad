import { expect, test } from 'vitest';
import { parseDraftLink } from './link';

test.each([
  [' AbCdE ', 'AbCdE', ''],
  ['https://example.org/spectate/AbCdE/', 'AbCdE', ''],
  ['<https://example.org/draft/_AbCdE?as=host#x-1_y>', '_AbCdE', '?as=host#x-1_y'],
])('%j names the draft %s', (typed, id, rest) => {
  expect(parseDraftLink(typed)).toEqual({ id, rest });
});
