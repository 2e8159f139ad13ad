import { expect, test } from 'vitest';
import { PRESET_SORTS } from '@/lib/library/search';
import { STARTER_PRESETS } from '@/prisma/starter-presets';
import { archivePreset } from './archive-preset';
import { getPreset } from './get-preset';
import { indexOlderPresets, wordBytes } from './index-preset';
import { installStarters } from './install-starters';
import { storeContent } from './preset-content';
import { FEW } from './rank-presets';
import { saveDetails } from './save-details';
import { saveVersion } from './save-version';
import { searchPresets } from './search-presets';
import { addStar } from './stars';
import { named, testLibrary } from './testing/library';

test('words are found whatever their case, accents and script', async () => {
  const { add, find } = await testLibrary();
  const cases = {
    'Élite Straße, Łódź': ['elite', 'ÉLI', 'strasse lodz', 'ＥＬＩＴＥ'],
    'Captain’s cup, best of 5': ["captain's", 'captains', 'Bo5', 'best-of-5 cup'],
    'Round 12': ['round 12'],
    'Round 1': ['round 1'],
    帝国时代杯Open: ['帝国', '时代杯', '杯', 'open'],
    マップドラフト: ['ドラフト', 'ﾏｯﾌﾟ'],
    '문명 드래프트': ['래프', '문명'],
    'Кубок Ёлки': ['КУБ', 'елки'],
  };
  for (const name of Object.keys(cases)) await add(name);
  for (const [name, texts] of Object.entries(cases)) {
    for (const text of texts) expect(await find({ text }), text).toEqual([name]);
  }
  for (const text of ['%', '_', "'; --", 'lite', 'elite cup', '时国', '=other', '\0']) {
    expect(await find({ text }), text).toEqual([]);
  }
});

test('the index follows a new name, description and tags', async () => {
  const { db, add, find } = await testLibrary();
  const id = await add('Spring', { description: 'wet', tags: ['home maps'] });
  expect(await find({ text: 'spring wet home', tag: 'Home  Maps' })).toEqual(['Spring']);
  expect(await find({ tag: 'home' })).toEqual([]);
  await saveVersion(db, { id, ownerId: 'me', baseVersion: 1, preset: named('Summer') });
  const base = (await getPreset(db, id))!;
  await saveDetails(db, { id, ownerId: 'me', base, details: { ...base, description: 'dry', tags: [] } });
  expect(await find({ text: 'summer dry' })).toEqual(['Summer']);
  for (const text of ['spring', 'wet', 'home']) expect(await find({ text })).toEqual([]);
});

test('each shelf holds only what its viewer may find', async () => {
  const { db, add, find } = await testLibrary();
  for (const name of ['archived', 'private', 'public', 'unlisted'] as const) {
    const id = await add(name, { description: 'cup' });
    await addStar(db, { userId: 'you', presetId: id });
    if (name === 'archived') await archivePreset(db, { id, ownerId: 'me', archived: true });
    else await db.preset.update({ where: { id }, data: { visibility: name } });
  }
  for (const text of ['', 'cup']) {
    const shelf = async (search: object) => (await find({ ...search, text })).sort().join(' ');
    for (const viewerId of [undefined, null, 'you']) {
      expect(await shelf({ viewerId })).toBe('public');
      expect(await shelf({ viewerId, ownerId: 'me' })).toBe('public');
      expect(await shelf({ viewerId, ownerId: 'me', archived: true })).toBe('');
      expect(await shelf({ viewerId, archived: true })).toBe('');
    }
    expect(await shelf({ viewerId: 'me', ownerId: 'me' })).toBe('private public unlisted');
    expect(await shelf({ viewerId: 'me', archived: true })).toBe('archived');
    expect(await shelf({ viewerId: 'you', starred: true })).toBe('archived public unlisted');
    expect(await shelf({ starred: true })).toBe('');
  }
});

test('every way of ranking agrees with sorting the whole library', async () => {
  const { db } = await testLibrary();
  const contentHash = await storeContent(db, named('Same'));
  const size = FEW * 3 + 100;
  const rows = Array.from({ length: size }, (_, n) => ({
    id: `p${1e5 + n}`,
    name: 'Same',
    version: 1,
    visibility: n % 10 === 3 ? ('unlisted' as const) : ('public' as const),
    draftCount: (n * 7) % 13,
    starCount: (size - n) >> 4,
    updatedAt: new Date(1e12 + (n >> 1) * 1000),
  }));
  // "Early" is common, but none of the newest presets has it.
  const wordsOf = (n: number) => [
    n % 2 ? 'odd' : 'even',
    n <= FEW ? 'early' : 'late',
    n % 99 ? 'usual' : 'rare',
    'any',
  ];
  await db.preset.createMany({ data: rows });
  await db.presetVersion.createMany({ data: rows.map(({ id }) => ({ presetId: id, number: 1, contentHash })) });
  await db.presetWord.createMany({
    data: rows.flatMap(({ id }, n) => wordsOf(n).map((word) => ({ presetId: id, word: wordBytes(word) }))),
  });

  for (const sort of PRESET_SORTS) {
    const key = (row: (typeof rows)[number]) => ({ used: row.draftCount, stars: row.starCount, new: 0 })[sort];
    for (const text of [
      '',
      'odd',
      'early',
      'e',
      'rare odd',
      'early even',
      'early any',
      'early usual any',
      'odd even',
      'absent',
    ]) {
      const expected = rows
        .filter((_, n) => text.split(' ').every((typed) => wordsOf(n).some((word) => word.startsWith(typed))))
        .filter(({ visibility }) => visibility === 'public')
        .reverse()
        .sort((a, b) => key(b) - key(a))
        .map(({ id }) => id);
      for (const page of [1, 2]) {
        const { presets, hasMore } = await searchPresets(db, { text, sort, page, pageSize: 10 });
        expect([presets.map(({ id }) => id), hasMore], `${text} by ${sort}`).toEqual([
          expected.slice(page * 10 - 10, page * 10),
          expected.length > page * 10,
        ]);
      }
    }
  }
});

test('presets from before the library are indexed and stay unlisted, but starters become public', async () => {
  const { db, find } = await testLibrary();
  const starter = STARTER_PRESETS.bo3_maps!;
  for (const [id, preset, ownerId] of [
    ['AbCdE', named('Old cup'), 'me'],
    ['bo3_maps', starter, null],
  ] as const) {
    const versions = { create: { number: 1, contentHash: await storeContent(db, preset) } };
    await db.preset.create({ data: { id, ownerId, name: preset.name, version: 1, starter: !ownerId, versions } });
  }
  await indexOlderPresets(db);
  await installStarters(db, { bo3_maps: starter }, { bo3_maps: { description: '', tags: ['bo3'] } });
  expect(await find({})).toEqual([starter.name]);
  expect(await find({ starter: true, kind: 'maps', tag: 'bo3' })).toEqual([starter.name]);
  expect(await find({ kind: 'civilisations' })).toEqual([]);
  expect(await find({ viewerId: 'me', ownerId: 'me', text: 'old' })).toEqual(['Old cup']);
});
