import { describe, expect, test } from 'vitest';
import { hasSharedData, readSharedJson } from '@/lib/testing/shared-data';
import { CIVILISATIONS } from './civilisations';
import { MAPS } from './maps';
import { optionLabel } from './option-label';

test('every civilisation and map has an id of its own', () => {
  expect(new Set([...CIVILISATIONS, ...MAPS].map(({ id }) => id)).size).toBe(63 + 432);
});

test.each([
  ['Mayans', 'Maya'],
  ['aoe4.HolyRomanEmpire', 'Holy Roman Empire'],
  ['MegaRandom', 'MegaRandom'],
  ['constructor', 'constructor'],
])('%s is shown as %s', (name, label) => {
  expect(optionLabel({ name })).toBe(label);
});

describe.skipIf(!hasSharedData)('against the old site', () => {
  test('every built-in option has its English label', () => {
    const labels = Object.values<object>(readSharedJson('option-names.json')['en-GB']).flatMap(Object.entries);
    expect(labels.map(([name]) => [name, optionLabel({ name })])).toEqual(labels);
  });

  test('maps have its ids', () => {
    const { options } = readSharedJson('option-sets.json').sets.find((set: any) => set.id === 'aoe2maps');
    expect(MAPS.map(({ id }) => id)).toEqual(options.map(({ id }: any) => id));
  });
});
