import { expect, test } from 'vitest';
import { optionAt } from '@/lib/art/pack-files';
import { OLD_IMAGES_PATH } from '@/lib/art/picture-source';
import { readPreset } from '@/lib/captains-mode/read-preset';
import { writePreset } from '@/lib/captains-mode/write-preset';
import { HELP_EXAMPLES } from '@/lib/help/examples';
import { factionFieldOf } from '@/lib/heraldry/faction-field';
import { monogramOf } from '@/lib/heraldry/monogram';
import { renameOption, setPoolOptions } from '@/lib/preset/edit-options';
import { readPastedList } from '@/lib/preset/pasted-list';
import { allOptions, DEFAULT_POOL_ID, type Option } from '@/lib/preset/preset';
import { addedId, type AddedKind, optionOf } from './added-options';
import { CIVILISATIONS } from './civilisations';
import { MAPS } from './maps';
import { closestSet, OPTION_SETS, setsWith } from './option-sets';

const added = (kind: AddedKind, name: string, pictureHash: string | null = null) => ({
  id: addedId(kind, name),
  kind,
  name,
  pictureHash,
  retired: false,
});
const [olmecs, flats] = [added('civilisations', 'Olmecs'), added('maps', 'Salt Flats')];
const presetOf = (options: Option[]) =>
  setPoolOptions({ ...HELP_EXAMPLES.basics, name: 'New' }, DEFAULT_POOL_ID, options);

test('an added map has the form that it would have if it were built in', () => {
  expect(optionOf(added('maps', 'Black Forest'))).toEqual(MAPS.find(({ id }) => id === 'black-forest'));
});

test('each joins the set of its kind, and is found in a pasted list', () => {
  const sets = setsWith([olmecs, flats]);
  expect(sets.filter((set) => !OPTION_SETS.includes(set)).map(({ id }) => id)).toEqual(['aoe2', 'aoe2maps']);
  expect(sets[0]!.expansions!.flatMap(({ options }) => options)).toHaveLength(CIVILISATIONS.length + 1);
  expect(closestSet([optionOf(flats)], sets).id).toBe('aoe2maps');
  const known = sets.flatMap(({ options }) => options);
  expect(readPastedList('saltflats\nOLMECS', { known })).toMatchObject({
    options: [optionOf(flats), optionOf(olmecs)],
    custom: [],
  });
});

test.each([olmecs, flats, added('maps', 'fens'), added('maps', '盐沼'), added('civilisations', '奥尔梅克')])(
  '$name keeps its id when it is relabelled',
  (entry) => {
    const option = optionOf(entry);
    const renamed = renameOption(presetOf([option]), option, 'Home pick');
    expect(allOptions(renamed)).toMatchObject([{ id: entry.id, name: 'Home pick' }]);
  },
);

test('Captains Mode gets a full list in place of a mask, and it reads back the same', () => {
  const options = [CIVILISATIONS[0]!, ...[olmecs, flats, added('maps', 'Fens', 'a'.repeat(64))].map(optionOf)];
  const written = writePreset(presetOf(options));
  expect(written.encodedCivilisations).toBeUndefined();
  expect(written.draftOptions![1]).toMatchObject({ id: 'aoe2.olmecs', name: 'Olmecs', i18nPrefix: 'civs.' });
  expect(readPreset(written)).toMatchObject({ ok: true, preset: { pools: [{ options }] } });
});

test("the picture at a civilisation's old address is the shield that our pages show", () => {
  const { imageUrls } = writePreset(presetOf([optionOf(olmecs)])).draftOptions![0]!;
  const drawn = optionAt(imageUrls.emblem.slice(OLD_IMAGES_PATH.length))!;
  expect(factionFieldOf(olmecs.id)).toBeDefined();
  expect([factionFieldOf(drawn.id), monogramOf(drawn)]).toEqual([factionFieldOf(olmecs.id), 'Ol']);
});
