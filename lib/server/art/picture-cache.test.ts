import { expect, test, vi } from 'vitest';
import { createPictureCache } from './picture-cache';

const maker = () => vi.fn(async () => Buffer.alloc(40));

test('a picture is made once, until newer ones push it out', async () => {
  const cached = createPictureCache({ maxBytes: 100, maxWaiting: 5 });
  const make = maker();
  await Promise.all([cached('a', make), cached('a', make)]);
  await cached('a', make);
  expect(make).toHaveBeenCalledTimes(1);
  for (const key of ['b', 'c']) await cached(key, maker());
  await cached('a', make);
  expect(make).toHaveBeenCalledTimes(2);
});

test('a full queue turns pictures away, and a failure holds up nothing', async () => {
  const cached = createPictureCache({ maxBytes: 100, maxWaiting: 2 });
  const failing = cached('a', () => Promise.reject(new Error('broken')));
  const [second, third] = [cached('b', maker()), cached('c', maker())];
  await expect(failing).rejects.toThrow('broken');
  expect([(await second)?.length, await third]).toEqual([40, undefined]);
  expect(await cached('a', maker())).toHaveLength(40);
});
