import { expect } from '@playwright/test';
import { signUp } from './support/account';
import { pictureFile } from './support/presets';
import { test } from './support/test';

test('a stranger can see a picture by its address, but can neither upload nor change one', async ({
  page,
  request,
}) => {
  const { buffer: data } = await pictureFile('map.png');
  const refused = await request.post('/api/pictures', { data });
  expect([refused.status(), await refused.json()]).toEqual([401, { refusal: 'signed-out' }]);

  await signUp(page);
  const fromElsewhere = await page.request.post('/api/pictures', { data, headers: { 'Sec-Fetch-Site': 'same-site' } });
  expect(fromElsewhere.status()).toBe(401);
  const { url } = await (await page.request.post('/api/pictures', { data })).json();
  const picture = await request.get(url);
  expect(picture.headers()).toMatchObject({
    'content-type': 'image/webp',
    'x-content-type-options': 'nosniff',
    'content-security-policy': expect.stringContaining('sandbox'),
    'cache-control': 'public, max-age=31536000, immutable',
  });
  expect((await picture.body()).toString('latin1', 8, 12)).toBe('WEBP');

  const others = [
    await request.put(url, { data }),
    await request.delete(url),
    await request.get('/api/pictures'),
    await request.get(`/api/pictures/${'0'.repeat(64)}`),
    await request.get('/api/pictures/nope'),
  ];
  expect(others.map((response) => response.status())).toEqual([405, 405, 405, 404, 404]);
});

test('an upload over a limit is refused with that limit, and one just under it is taken', async ({ page }) => {
  await signUp(page);
  const post = async (data: Buffer) => {
    const response = await page.request.post('/api/pictures', { data });
    return { http: response.status(), ...(await response.json()) };
  };
  const padded = async (bytes: number) => Buffer.concat([(await pictureFile('map.png')).buffer], bytes);
  expect(await post(await padded(2_097_152))).toMatchObject({ http: 200 });
  expect(await post(await padded(2_097_153))).toEqual({
    http: 413,
    refusal: 'too-large',
    bytes: 2_097_153,
    limit: 2_097_152,
  });
  expect(await post((await pictureFile('wide.png', 4097)).buffer)).toMatchObject({
    http: 413,
    width: 4097,
    limit: 4096,
  });
  expect(await post(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'))).toMatchObject({ http: 415 });
});
