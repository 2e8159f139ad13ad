import { symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { oldDraft } from '@/lib/captains-mode/testing/old-drafts';
import { mustRead, oldPreset } from '@/lib/captains-mode/testing/old-presets';
import { markHidden } from '../admin/mark-hidden';
import { listAlerts } from '../alerts/alerts';
import { allRows } from '../backup/testing/rows';
import { createDraft } from '../drafts/create-draft';
import { listFinishedDrafts } from '../drafts/list-drafts';
import { listPresetDrafts } from '../drafts/list-preset-drafts';
import { insertPreset } from '../presets/create-preset';
import { getPreset } from '../presets/get-preset';
import { ratesOf } from '../presets/preset-drafts';
import { searchPresets } from '../presets/search-presets';
import { scratchDir, testDatabase } from '../testing/test-database';
import { openOldSite } from './import-site';
import { writeFiles, writeLargeSite } from './testing/old-site';
import { audienceView, runImport } from './testing/run-import';

const cup = oldPreset({ name: 'Winter cup', presetId: 'cup' });
const cupDraft = oldDraft({ preset: cup });
const [MAY, JUNE] = [Date.UTC(2022, 4, 1), Date.UTC(2022, 5, 1)];

const SITE = {
  'presets/cup.json': cup,
  'presets/Hidden_1v1.json': oldPreset({ presetId: 'copied from elsewhere' }),
  'presets/quiet.json': oldPreset(),
  'presets.json': [
    { id: 'Hidden_1v1', name: 'First' },
    { id: 'cup', name: 'Second' },
  ],
  'data/current/AAAAA.json': cupDraft,
  'data/2021/aaaab.json': cupDraft,
  'presetdrafts/cup.json': [{ draftId: 'AAAAA', host: 'Red', guest: 'Blue', ts: MAY }],
  'alerts.json': [
    {
      class: 'warning',
      title: 'Moved',
      content: '<b>See</b> <a href="/help">help</a><script>x()</script>',
      closable: true,
    },
    {
      class: 'dark',
      title: null,
      content: '<a href="javascript:x()" onclick="x()">1 * 2</a> &lt;i&gt;',
      closable: false,
    },
  ],
};

async function imported(files: Record<string, unknown>) {
  const [db, dir] = [await testDatabase(), writeFiles(scratchDir(), files)];
  return { db, dir, ...(await runImport(db, dir)) };
}

test('drafts are dated, listed and counted under their preset', async () => {
  const [db, dir] = [await testDatabase(), writeFiles(scratchDir(), SITE)];
  utimesSync(join(dir, 'data/2021/aaaab.json'), new Date(JUNE), new Date(JUNE));
  expect(await runImport(db, dir)).toMatchObject({
    presets: { added: 3 },
    drafts: { added: 2 },
    refused: [],
    notes: [],
  });
  expect(await listPresetDrafts(db, 'cup')).toEqual([
    { draftId: 'AAAAA', host: 'Red', guest: 'Blue', ts: MAY },
    { draftId: 'aaaab', host: 'Red', guest: 'Blue', ts: JUNE - 4000 },
  ]);
  const stored = (await getPreset(db, 'cup'))!;
  expect(stored.draftCount).toBe(2);
  expect((await ratesOf(db, stored)).options.map(({ pick }) => pick)).toEqual([2, 2, 0]);
});

test('only the featured presets become public, in their order', async () => {
  const { db } = await imported(SITE);
  const featured = await db.preset.findMany({
    where: { featuredRank: { not: null } },
    orderBy: { featuredRank: 'asc' },
  });
  expect(featured.map(({ id }) => id)).toEqual(['Hidden_1v1', 'cup']);
  expect((await searchPresets(db, { text: 'winter' })).presets.map(({ id }) => id)).toEqual(['cup']);
  expect((await getPreset(db, 'quiet'))?.visibility).toBe('unlisted');
});

test('alerts keep their text and links, and nothing that runs', async () => {
  expect(await listAlerts((await imported(SITE)).db)).toMatchObject([
    { tone: 'warning', title: 'Moved', html: '<p><strong>See</strong> <a href="/help">help</a></p>', closable: true },
    { tone: 'dark', title: null, html: '<p><a href="">1 * 2</a> &lt;i&gt;</p>', closable: false },
  ]);
});

test('a second import changes no row, also from a copy with other dates and after a preset was unfeatured', async () => {
  const { db } = await imported(SITE);
  await db.preset.update({ where: { id: 'cup' }, data: { featuredRank: null } });
  const before = await allRows(db);
  const copy = writeFiles(scratchDir(), SITE);
  for (const path of Object.keys(SITE)) utimesSync(join(copy, path), new Date(JUNE), new Date(JUNE));
  const present = (count: number) => ({ added: 0, present: count, refused: 0 });
  expect(await runImport(db, copy)).toMatchObject({
    presets: present(3),
    drafts: present(2),
    featured: present(2),
    alerts: present(2),
  });
  expect(await allRows(db)).toEqual(before);
});

test('an id that something different has is reported and left alone', async () => {
  const db = await testDatabase();
  const other = mustRead(oldPreset({ draftOptions: [{ id: 'x' }, { id: 'y' }] }));
  await insertPreset(db, { id: 'cup', preset: other });
  await createDraft(db, { id: 'AAAAA', preset: other });
  const before = await allRows(db);
  const { 'presets/cup.json': preset, 'data/current/AAAAA.json': draft } = SITE;
  const files = { 'presets/cup.json': preset, 'data/current/AAAAA.json': draft, 'presets.json': [{ id: 'cup' }] };
  expect((await runImport(db, writeFiles(scratchDir(), files))).refused).toEqual([
    'data/current/AAAAA.json: A different draft has the id AAAAA.',
    'presets.json: The preset cup was not imported, so it is not featured.',
    'presets/cup.json: A different preset has the id cup.',
  ]);
  expect(await allRows(db)).toEqual(before);
});

test("a starter's id is refused even before the site has installed its starters", async () => {
  const { db, refused } = await imported({ 'presets/blind_pick.json': oldPreset() });
  expect(refused).toEqual(['presets/blind_pick.json: A starter preset has the id blind_pick.']);
  expect(await db.preset.count()).toBe(0);
});

test('of two drafts with one id the current one is taken, and an archive may be a link', async () => {
  const dir = writeFiles(scratchDir(), {
    'data/current/AAAAA.json': oldDraft(),
    'data/2020/AAAAA.json': oldDraft({ nameHost: 'Green' }),
    'elsewhere/AAAAA.json': oldDraft(),
  });
  symlinkSync(join(dir, 'elsewhere'), join(dir, 'data/2021'), 'junction');
  const db = await testDatabase();
  expect(await runImport(db, dir)).toMatchObject({
    drafts: { added: 1, present: 1 },
    refused: ['data/2020/AAAAA.json: A different draft has the id AAAAA.'],
  });
  expect((await audienceView(db, 'AAAAA')).seats.host.name).toBe('Red');
});

test('a draft joins a preset only with its rules, also when the preset comes in a later run', async () => {
  const altered = oldDraft({ preset: { ...cup, draftOptions: [{ id: 'a' }, { id: 'b' }] } });
  const { db, dir, notes } = await imported({
    'data/current/AAAAA.json': cupDraft,
    'data/current/BBBBB.json': altered,
  });
  expect(notes).toHaveLength(2);
  await runImport(db, writeFiles(dir, { 'presets/cup.json': cup }));
  await runImport(db, dir);
  expect((await listPresetDrafts(db, 'cup')).map(({ draftId }) => draftId)).toEqual(['AAAAA']);
  expect((await getPreset(db, 'cup'))?.draftCount).toBe(1);
});

test('a draft that an administrator has hidden is not counted when its preset comes later', async () => {
  const { db, dir } = await imported({ 'data/current/AAAAA.json': cupDraft, 'data/current/BBBBB.json': cupDraft });
  await db.$transaction((tx) => markHidden(tx, { kind: 'draft', id: 'BBBBB' }, true));
  await runImport(db, writeFiles(dir, { 'presets/cup.json': cup }));
  expect((await getPreset(db, 'cup'))?.draftCount).toBe(1);
});

test('a preset with a long name keeps its link and its drafts', async () => {
  const preset = { ...cup, name: '🏰'.repeat(101) };
  const { db, notes } = await imported({ 'presets/cup.json': preset, 'data/current/AAAAA.json': oldDraft({ preset }) });
  expect(await getPreset(db, 'cup')).toMatchObject({ preset: { name: '🏰'.repeat(100) }, draftCount: 1 });
  expect(notes).toEqual(['presets/cup.json: Its name is cut to 100 characters.']);
});

test('half an emoji or a NUL in any text stops nothing', async () => {
  const odd = 'Cup\0 \ud83c';
  const preset = { ...cup, name: odd };
  const { presets, drafts, alerts, refused } = await imported({
    'presets/cup.json': preset,
    'presets.json': [{ id: odd }],
    'data/current/AAAAA.json': oldDraft({ preset: { ...preset, presetId: odd }, nameHost: odd }),
    'alerts.json': [{ class: 'info', title: odd, content: odd }],
  });
  expect([presets.added, drafts.added, alerts.added]).toEqual([1, 1, 1]);
  expect(refused).toEqual([expect.stringContaining('so it is not featured')]);
});

test('private drafts stay out, and those of hidden presets stay out of the lists', async () => {
  const { db, refused } = await imported({
    'serverState.json': { maintenanceMode: true, hiddenPresetIds: ['cup'] },
    'presets/cup.json': cup,
    'data/current/AAAAA.json': cupDraft,
    'data/current/BBBBB.json': oldDraft({ private: true }),
    'data/current/_CCCCC.json': oldDraft(),
    'data/current/DDDDD.json': oldDraft(),
  });
  expect(refused).toEqual([expect.stringMatching(/BBBBB.*private/), expect.stringMatching(/_CCCCC.*private/)]);
  expect(await db.draft.count()).toBe(2);
  expect((await listFinishedDrafts(db, {}, { take: 10 })).map(({ id }) => id)).toEqual(['DDDDD']);
  expect(await audienceView(db, 'AAAAA')).toMatchObject({ phase: 'finished', presetId: 'cup' });
});

test('each file that cannot be taken is named with the cause, and the rest are taken', async () => {
  const { refused, notes, drafts } = await imported({
    'data/current/good.json': Buffer.from(`\uFEFF${JSON.stringify(cupDraft)}`, 'utf16le'),
    'data/current/a.json': '',
    'data/current/b.json': JSON.stringify(oldDraft()).slice(0, 50),
    'data/current/c.json': [],
    'data/current/d.json': oldDraft({ events: [{ player: 'HOST', actionType: 'pick' }] }),
    'data/current/e.json': oldDraft({ preset: oldPreset({ turns: 3 }) }),
    'data/current/f.json': ' '.repeat(2 ** 20 + 1),
    'data/current/good (1).json': oldDraft(),
    'data/current/good.json.bak': oldDraft(),
    'data/current/.gitkeep': '',
    'presets/cup.json': cup,
    'presets/cup_v2.json': cup,
    'presets/empty.json': oldPreset({ turns: [] }),
    'presetdrafts/cup.json': '',
    'alerts.json': [{ class: 'info' }],
  });
  expect(refused).toEqual(
    [
      /^alerts.json: The field \[0\].content is missing/,
      /a.json: It is empty/,
      /b.json: It is not valid JSON: at line 1/,
      /c.json: It must hold an object, not a list/,
      /d.json: The field events\[0\].chosenOptionId is missing/,
      /e.json: Its preset cannot be read. The field turns must be a list/,
      /f.json: It has 1048577 bytes/,
      /good \(1\).json: Its name is no id/,
      /cup_v2.json: The address/,
      /empty.json: .*turn/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(notes).toEqual([expect.stringContaining('good.json.bak'), expect.stringContaining('presetdrafts/cup.json')]);
  expect(drafts.added).toBe(1);
});

test('a wrong folder, or one that cannot say what was hidden, is refused whole', () => {
  const dir = writeFiles(scratchDir(), { ...SITE, 'serverState.json': '{' });
  expect(() => openOldSite(join(dir, 'nowhere'))).toThrow('there is no such file or folder');
  expect(() => openOldSite(join(dir, 'data'))).toThrow('Name the folder above it.');
  expect(() => openOldSite(dir)).toThrow(/^serverState.json: .* Nothing was imported/);
});

test('two imports at once count every draft once', async () => {
  const [db, dir] = [await testDatabase(), writeLargeSite(scratchDir(), { presets: 3, drafts: 240 })];
  const runs = await Promise.all([runImport(db, dir), runImport(db, dir)]);
  expect(runs[0].drafts.added + runs[1].drafts.added).toBe(240);
  expect((await db.preset.findMany()).map(({ draftCount }) => draftCount)).toEqual([80, 80, 80]);
});
