import { once } from 'node:events';
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { optionArtUrl } from '@/lib/art/picture-source';
import { writeOption } from '@/lib/captains-mode/old-option';
import { OPTION_SETS } from '@/lib/catalog/option-sets';
import { makeTempDir, PROJECT_ROOT } from '../testing/site-process';
import { createArt } from './art';
import { servingArt } from './serve-art';

/** Each file holds its own name. */
function folderWith(...files: string[]) {
  const dir = makeTempDir();
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const file of files) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), file);
  }
  return dir;
}

async function serve(artDir?: string) {
  const art = await createArt({ root: PROJECT_ROOT, artDir });
  const server = createServer(servingArt(art, (_, response) => response.end('the pages')));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const get = (path: string, init?: RequestInit) =>
    fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`, init);
  return { art, get, text: async (path: string) => (await get(path)).text() };
}

test('every kind of path in a preset’s JSON answers with a picture of its type, to any origin', async () => {
  const { get } = await serve();
  const custom = { id: 'Île / 黑', name: 'x', category: 'default' };
  const options = [...OPTION_SETS.map((set) => set.options[0]!), custom];
  const paths = new Set(options.flatMap((option) => Object.values(writeOption(option).imageUrls)));
  expect(paths.size).toBe(14);
  for (const path of paths) {
    const response = await get(path);
    expect(response.headers.get('content-type'), path).toBe(path.endsWith('.apng') ? 'image/apng' : 'image/png');
    expect(response.headers.get('access-control-allow-origin')).toBe('*');
    const picture = sharp(await response.arrayBuffer());
    expect(await picture.metadata()).toMatchObject({ format: 'png', width: 256, height: 256 });
    expect((await picture.stats()).entropy, path).toBeGreaterThan(2);
  }
});

test('an old path shows the option that it names', async () => {
  const { art, get } = await serve();
  for (const [path, id, name] of [
    ['maps/black-forest.png', 'black-forest', 'Black Forest'],
    ['aomgods/aomgods.zeus.png', 'aomgods.Zeus', 'aomgods.Zeus'],
    ['units-animated/franks-right.apng', 'Franks', 'Franks'],
  ] as const) {
    const served = Buffer.from(await (await get(`/images/${path}`)).arrayBuffer());
    expect(served.equals((await art.optionPng({ id, name }))!), path).toBe(true);
  }
});

test('civilisations and gods get a shield, and anything else a landscape', async () => {
  const { text } = await serve();
  const shapeOf = async (id: string) => /clipPath id="(\w+)"/.exec(await text(optionArtUrl({ id, name: id })))?.[1];
  const ids = ['Franks', 'aoe4.Rus', 'aomgods.Zeus', 'arabia'];
  expect(await Promise.all(ids.map(shapeOf))).toEqual(['shield', 'shield', 'shield', 'tile']);
});

test('a catalogued map comes as a PNG, and a renamed one is drawn under its new name', async () => {
  const { get } = await serve();
  const typeOf = async (name: string) =>
    (await get(optionArtUrl({ id: 'arabia', name }, 'maps/arabia.png'))).headers.get('content-type');
  expect([await typeOf('Arabia'), await typeOf('Dry Arabia')]).toEqual(['image/png', 'image/svg+xml']);
});

test('a drawing is cacheable, cannot run anything, and leaves other scripts to the browser’s fonts', async () => {
  const { get } = await serve();
  const url = optionArtUrl({ id: '"><script>', name: '黑森林</text><script>' });
  const response = await get(url);
  const svg = await response.text();
  expect(svg).toContain('>黑T</text>');
  expect(svg).not.toContain('script');
  expect(response.headers.get('content-security-policy')).toContain('sandbox');
  expect(response.headers.get('cache-control')).toContain('max-age=86400');
  expect((await get(url, { headers: { 'If-None-Match': response.headers.get('etag')! } })).status).toBe(304);
});

test('other paths and methods are refused or passed on', async () => {
  const { get, text } = await serve();
  for (const path of ['', 'logo.png', 'civs/franks.exe', 'maps/.png'])
    expect((await get(`/images/${path}`)).status).toBe(404);
  expect((await get('/images/civs/franks.png', { method: 'POST' })).status).toBe(405);
  expect(await text('/imagesque')).toBe('the pages');
});

test('a pack comes first, then its other styles, then our own art', async () => {
  const { art, get, text } = await serve(
    folderWith('civemblems/franks.png', 'units-animated/huns-left.apng', 'civs/notes.txt', 'mine/a b.webp'),
  );
  expect(art.pack?.styles).toEqual(['emblems', 'units-animated']);
  expect(await text('/images/units-animated/huns-left.apng')).toBe('units-animated/huns-left.apng');
  expect(await text('/images/mine/a%20b.webp')).toBe('mine/a b.webp');
  expect(await text('/art/option?id=Franks&file=units-animated/franks-left.apng')).toBe('civemblems/franks.png');
  expect(await text('/art/option?id=Goths&file=civs/goths.png')).toBe(await text('/art/option?id=Goths'));
  expect((await get('/images/civs/notes.txt')).status).toBe(404);
});

test('no path or link leads out of the pack, or to what is not a picture', async () => {
  const dir = folderWith('secret.png', 'pack-two/secret.png', 'pack/a/real.png', 'pack/a/notes.txt', 'pack/.git/x.png');
  symlinkSync(join(dir, 'secret.png'), join(dir, 'pack/a/out.png'));
  symlinkSync(join(dir, 'pack-two'), join(dir, 'pack/b'));
  symlinkSync('notes.txt', join(dir, 'pack/a/notes.png'));
  symlinkSync('real.png', join(dir, 'pack/a/alias.png'));
  symlinkSync('pack', join(dir, 'current'));
  const { get, text } = await serve(join(dir, 'current'));
  expect(await text('/images/a/alias.png')).toBe('pack/a/real.png');
  for (const file of [
    '../secret.png',
    '..\\secret.png',
    join(dir, 'secret.png'),
    'a/out.png',
    'b/secret.png',
    'a/notes.png',
    '.git/x.png',
    'a/\0.png',
  ]) {
    expect((await get(`/images/${encodeURIComponent(file)}`)).status, file).toBe(404);
    expect(await text(optionArtUrl({ id: 'x', name: 'x' }, file)), file).toMatch(/^<svg/);
  }
});

test.each([
  ['missing', 'does not exist'],
  ['pack.zip', 'is not a folder'],
])('ART_DIR=%s stops the start', async (name, reason) => {
  const artDir = join(folderWith('pack.zip'), name);
  await expect(serve(artDir)).rejects.toThrow(`ART_DIR must be a folder of pictures, but "${artDir}" ${reason}.`);
});
