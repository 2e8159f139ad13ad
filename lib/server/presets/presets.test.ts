import { expect, test } from 'vitest';
import { testDatabase } from '../testing/test-database';
import { createPreset } from './create-preset';
import { getPreset } from './get-preset';
import { installStarters } from './install-starters';
import { listStarterPresets } from './list-presets';
import { storeContent } from './preset-content';
import { saveVersion } from './save-version';
import { named, testLibrary } from './testing/library';

async function setUp() {
  const { db, add } = await testLibrary();
  const id = await add('First');
  const save = (name: string, more = {}) =>
    saveVersion(db, { id, ownerId: 'me', baseVersion: 1, preset: named(name), ...more });
  return { db, id, save };
}

test('a preset is found again by its exact id', async () => {
  const { db, id } = await setUp();
  expect(id).toMatch(/^[A-Za-z]{5}$/);
  expect(await getPreset(db, id)).toMatchObject({
    id,
    preset: named('First'),
    version: 1,
    owner: { id: 'me', name: 'me' },
  });
  expect(await getPreset(db, '%')).toBeNull();
});

test('any text survives as a name', async () => {
  const { db } = await setUp();
  const preset = named("a\0b \ud800 '); --");
  expect((await getPreset(db, await createPreset(db, { preset })))?.preset).toEqual(preset);
});

test('the same content is stored once, even by rival callers', async () => {
  const db = await testDatabase();
  const hashes = await Promise.all([1, 2, 3].map(() => storeContent(db, named('Same'))));
  expect(new Set(hashes).size).toBe(1);
  expect(await db.presetContent.count()).toBe(1);
});

test('an edit adds a version and keeps the old one', async () => {
  const { db, id, save } = await setUp();
  expect(await save('First')).toEqual({ ok: true, version: 1 });
  expect(await save('Second')).toEqual({ ok: true, version: 2 });
  expect(await save('Second')).toEqual({ ok: true, version: 2 });
  expect(await getPreset(db, id)).toMatchObject({ version: 2, preset: { name: 'Second' } });
  expect(await db.presetVersion.count()).toBe(2);
});

test('of two tabs that save at once, one is told', async () => {
  const { save } = await setUp();
  expect(await Promise.all([save('One'), save('Two')])).toEqual(
    expect.arrayContaining([
      { ok: true, version: 2 },
      { ok: false, refusal: 'changed-elsewhere', version: 2 },
    ]),
  );
});

test('only the owner can save a version', async () => {
  const { db, id, save } = await setUp();
  const ownerless = await createPreset(db, { preset: named('From the API') });
  for (const attempt of [{ ownerId: 'you' }, { ownerId: null }, { id: ownerless }, { id: ownerless, ownerId: null }]) {
    expect(await save('Taken', attempt)).toEqual({ ok: false, refusal: 'not-found' });
  }
  expect((await getPreset(db, id))?.preset.name).toBe('First');
});

test('starters are installed once, and get a version when they change', async () => {
  const db = await testDatabase();
  await Promise.all([1, 2].map(() => installStarters(db, { quick_one: named('Quick') })));
  await installStarters(db, { quick_one: named('Quick') });
  expect((await getPreset(db, 'quick_one'))?.version).toBe(1);
  await installStarters(db, { quick_one: named('Quicker') });
  expect(await listStarterPresets(db)).toMatchObject([{ id: 'quick_one', preset: { name: 'Quicker' } }]);
});
