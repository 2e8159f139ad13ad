import { expect, test } from 'vitest';
import { CIVILISATION_IDS } from '@/lib/catalog/civilisations';
import { blazonOf, BLAZONS } from './blazons';
import { CHARGES } from './charges';
import { DIVISIONS } from './shield';

const blazons = Object.values(BLAZONS);

test('only civilisations have arms', () => {
  expect(CIVILISATION_IDS).toEqual(expect.arrayContaining(Object.keys(BLAZONS)));
});

test('no two civilisations bear the same drawing, so they differ without colour', () => {
  const drawings = blazons.map(([, , , charge]) => JSON.stringify(CHARGES[charge]));
  expect(new Set(drawings).size).toBe(blazons.length);
});

test('no two civilisations have the same field and colours, so they differ when too small to read', () => {
  const colourings = blazons.map(([division, field, second, , paint]) => [division, field, second, paint].join());
  expect(new Set(colourings).size).toBe(blazons.length);
});

test('every charge and division is borne by someone', () => {
  expect(new Set(blazons.map((blazon) => blazon[3]))).toEqual(new Set(Object.keys(CHARGES)));
  expect(new Set(blazons.map((blazon) => blazon[0]))).toEqual(new Set(Object.keys(DIVISIONS)));
});

test('ids match in any case, and other ids match nothing', () => {
  expect(blazonOf('fRANKS')).toBe(BLAZONS.Franks);
  for (const id of ['arabia', 'aoe1.Romans', 'constructor', '__proto__']) expect(blazonOf(id)).toBeUndefined();
});
