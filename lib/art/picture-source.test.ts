import { expect, test } from 'vitest';
import { imagesOf } from '@/lib/catalog/listed-options';
import { optionArtUrl, pictureSource, type Look } from './picture-source';

const UNITS: Look = { style: 'units', facing: 'left' };
const HASH = 'a'.repeat(64);
const sourceOf = (address: string) => pictureSource({ id: 'x', name: 'x', images: imagesOf(address) }, UNITS);

test.each([
  ['https://example.org/a.png', { kind: 'outside', url: 'https://example.org/a.png' }],
  [' HTTP://example.org/a.png\n', { kind: 'outside', url: 'HTTP://example.org/a.png' }],
  [`/api/pictures/${HASH}`, { kind: 'upload', url: `/api/pictures/${HASH}`, hash: HASH }],
  ['/images/maps/arabia.png', { kind: 'pack', file: 'maps/arabia.png' }],
])('%j is a picture', (address, source) => {
  expect(sourceOf(address)).toEqual(source);
});

test.each([
  '',
  'javascript:alert(1)',
  'data:image/png;base64,AA',
  'file:///a.png',
  'a.png',
  '/sign-in',
  '/api/pictures/../x',
])('%j is never loaded', (address) => {
  expect(sourceOf(address)).toBeUndefined();
});

test.each<[Look, string]>([
  [UNITS, 'civs/franks.png'],
  [{ style: 'emblems', facing: 'right' }, 'civemblems/franks.png'],
  [{ style: 'units-animated', facing: 'left' }, 'units-animated/franks-left.apng'],
  [{ style: 'units-animated', facing: 'right' }, 'units-animated/franks-right.apng'],
])('a civilisation in %j is %s', (look, file) => {
  expect(pictureSource({ id: 'Franks', name: 'Franks' }, look)).toEqual({ kind: 'pack', file });
});

test('a style that the preset leaves empty falls back to one that it fills', () => {
  const images = { ...imagesOf(''), emblem: 'https://example.org/e.png' };
  expect(pictureSource({ id: 'x', name: 'x', images }, UNITS)).toMatchObject({ url: images.emblem });
});

test('any id and name survive the address', () => {
  const query = new URL(optionArtUrl({ id: 'a&file=b#?', name: '100% \ud800' }), 'http://site').searchParams;
  expect(Object.fromEntries(query)).toEqual({ id: 'a&file=b#?', name: '100% \ufffd' });
});
