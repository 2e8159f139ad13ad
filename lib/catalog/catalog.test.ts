import { describe, expect, test } from 'vitest';
import { hasSharedData, readSharedJson } from '@/lib/testing/shared-data';
import { writeOption } from '../captains-mode/old-option';
import { CIVILISATION_IDS, EXPANSIONS } from './civilisations';
import { optionFinder } from './find-option';
import { optionLabel } from './option-label';
import { closestSet, OPTION_SETS } from './option-sets';

test.each(OPTION_SETS)('each option of $id has an id of its own, and is found by its label', (set) => {
  expect(new Set(set.options.map(({ id }) => id)).size).toBe(set.options.length);
  const find = optionFinder(set.options);
  expect(set.options.map((option) => find(optionLabel(option).toUpperCase()))).toEqual(set.options);
  expect(closestSet(set.options.slice(0, 3))).toBe(set);
});

test('each civilisation is in one expansion', () => {
  const ids = EXPANSIONS.flatMap(({ options }) => options.map(({ id }) => id));
  expect(ids.sort()).toEqual(CIVILISATION_IDS.toSorted());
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

  test('all seven sets are written with its ids, names and picture paths, and preselected alike', () => {
    const { sets } = readSharedJson('option-sets.json');
    expect(sets).toHaveLength(7);
    for (const { id: setId, options, laterAdditions, imagePaths, i18nPrefix, selectedByDefault } of sets) {
      const ours = OPTION_SETS.find(({ id }) => id === setId)!;
      for (const { id, name, category, active, bit } of [...options, ...(laterAdditions?.options ?? [])]) {
        const paths = JSON.stringify(imagePaths).replaceAll('{id}', id).replaceAll('{lowercaseId}', id.toLowerCase());
        const option = ours.options.find((known) => known.id === id)!;
        expect(writeOption(option)).toEqual({ id, name, category, i18nPrefix, imageUrls: JSON.parse(paths) });
        expect(ours.preselected.includes(option), id).toBe(active && selectedByDefault === 'active');
        if (bit !== null) expect(CIVILISATION_IDS[bit]).toBe(id);
      }
    }
  });
});
