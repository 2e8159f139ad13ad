import sharp from 'sharp';
import { expect, test } from 'vitest';
import { MAX_PICTURES_A_DAY } from '@/lib/preset/picture';
import { testDatabase } from '../testing/test-database';
import { createPictureEncoder } from './encode-picture';
import { getPicture, savePicture } from './pictures';

const encodePicture = createPictureEncoder();
const plain = (width: number, height: number, background = '#3a7') =>
  sharp({ create: { width, height, channels: 4, background } });
const encoded = async (file: Uint8Array) => (await encodePicture(file)) as Uint8Array;

async function site() {
  const db = await testDatabase();
  await db.user.create({ data: { id: 'ann', name: 'Ann', nameKey: 'ann', passwordHash: '' } });
  return { db, save: (file: Uint8Array) => savePicture({ db, encodePicture }, { file, uploaderId: 'ann' }) };
}

test.each(['png', 'jpeg', 'gif', 'webp', 'avif'] as const)('a %s becomes a small WebP', async (format) => {
  const file = await plain(600, 60).toFormat(format).toBuffer();
  expect(await sharp(await encoded(file)).metadata()).toMatchObject({ format: 'webp', width: 512, height: 51 });
});

test('a photo is turned upright, and loses its metadata and whatever follows it', async () => {
  const photo = plain(40, 20).withExif({ IFD0: { Artist: 'secret' } });
  const file = await photo.withMetadata({ orientation: 6 }).jpeg().toBuffer();
  expect(file.includes('secret')).toBe(true);
  const stored = Buffer.from(await encoded(Buffer.concat([file, Buffer.from('<p>secret</p>')])));
  expect(await sharp(stored).metadata()).toMatchObject({ width: 20, height: 40 });
  expect(stored.includes('secret')).toBe(false);
});

test('transparency is kept', async () => {
  const file = await plain(8, 8, '#0000').png().toBuffer();
  expect((await sharp(await encoded(file)).stats()).isOpaque).toBe(false);
});

test('what is not a usable picture is refused with its cause', async () => {
  const whole = await plain(300, 300).png().toBuffer();
  const files = [
    Buffer.alloc(0),
    Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
    whole.subarray(0, whole.length / 2),
    await plain(4097, 2).png().toBuffer(),
  ];
  expect(await Promise.all(files.map(encodePicture))).toEqual([
    { refusal: 'not-a-picture' },
    { refusal: 'not-a-picture' },
    { refusal: 'damaged' },
    { refusal: 'too-wide', width: 4097, height: 2, limit: 4096 },
  ]);
  expect(await encodePicture(await plain(2, 4096).png().toBuffer())).toBeInstanceOf(Uint8Array);
});

test('a picture sent twice at once is stored once, and outlives its uploader', async () => {
  const { db, save } = await site();
  const file = await plain(8, 8).png().toBuffer();
  const [first, second] = await Promise.all([save(file), save(file)]);
  expect(second).toEqual(first);
  await db.user.delete({ where: { id: 'ann' } });
  expect(await db.picture.count()).toBe(1);
  expect(await getPicture(db, (first as { url: string }).url.slice(-64))).toEqual(await encoded(file));
});

test('an account’s uploads are limited by the day', async () => {
  const { db, save } = await site();
  const rows = Array.from({ length: MAX_PICTURES_A_DAY }, (_, index) => ({ hash: `${index}`, uploaderId: 'ann' }));
  await db.picture.createMany({ data: rows.map((row) => ({ ...row, bytes: new Uint8Array() })) });
  const file = await plain(8, 8).png().toBuffer();
  expect(await save(file)).toEqual({ refusal: 'too-many', limit: 500 });
  await db.picture.update({ where: { hash: '0' }, data: { createdAt: new Date(Date.now() - 25 * 3600_000) } });
  expect(await save(file)).toHaveProperty('url');
});
