import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAPS } from '@/lib/catalog/maps';
import { landscapeOf } from './landscape';

test.each([
  ['Arabia', 'Ara'],
  ['Arena', 'Are'],
  ['Nomad', 'No'],
  ['black forest', 'BFo'],
  ['Silent Springs', 'Si'],
  ["King's Road", 'KR'],
  ['House of Lancaster', 'HL'],
  ['Map 12', 'M12'],
  ['Île (v2)', 'Î2'],
  ['黑森林', '黑森'],
  ['???', 'id'],
])('%s is lettered %s', (name, monogram) => {
  expect(landscapeOf({ id: 'id', name }).monogram).toBe(monogram);
});

test('every known map has a picture of its own', () => {
  expect(new Set(MAPS.map((map) => JSON.stringify(landscapeOf(map).layers))).size).toBe(MAPS.length);
});

test('no two known maps share their letters', () => {
  expect(new Set(MAPS.map((map) => landscapeOf(map).monogram.toLowerCase())).size).toBe(MAPS.length);
});

test('any option gets the same well-formed picture each time', () => {
  const text = fc.string({ unit: 'binary' });
  fc.assert(
    fc.property(fc.record({ id: text, name: text }), (option) => {
      const landscape = landscapeOf(option);
      expect(landscapeOf(option)).toEqual(landscape);
      expect([...landscape.monogram].length).toBeLessThanOrEqual(3);
      for (const { path } of landscape.layers) expect(path).toMatch(/^M[-\d MVacqhlsvzH]+$/);
    }),
    { seed: 1, numRuns: 300 },
  );
});
