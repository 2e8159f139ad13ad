import { expect, test } from 'vitest';
import { orderDraft } from '../drafts/order-draft';
import { enterDraft } from '../matches/enter-draft';
import { pinned } from '../overlay/testing/drafting';
import { installStarters } from '../presets/install-starters';
import { listRecommendedPresets } from '../presets/list-presets';
import { named, testLibrary } from '../presets/testing/library';
import { testHub, testTournament } from '../tournaments/testing/world';
import { featurePreset, listFeaturedEntries, moveFeatured, unfeaturePreset } from './featured';
import { hide } from './hiding';
import { listActs } from './list-acts';
import { endMaintenance, startMaintenance } from './maintenance';
import { closeReport, fileReport, listReports } from './reports';

const CLI = 'command-line';

test('the featured list keeps its order, and the starters stand in while it is empty', async () => {
  const { db, add } = await testLibrary();
  await installStarters(db, { starter: named('Starter') });
  const served = async () => (await listRecommendedPresets(db)).map(({ preset }) => preset.name).join();
  const [a, b, c] = [await add('A'), await add('B', { visibility: 'unlisted' }), await add('C')];
  expect(await served()).toBe('Starter');

  for (const code of [a, `https://a.test/preset/${b}_v1`, c]) await featurePreset(db, CLI, code);
  expect(await featurePreset(db, CLI, a)).toEqual({ problem: 'already-featured' });
  expect(await featurePreset(db, CLI, await add('D', { visibility: 'private' }))).toEqual({ problem: 'no-preset' });
  await moveFeatured(db, CLI, c, -1);
  await moveFeatured(db, CLI, a, -1);
  expect(await served()).toBe('A,C,B');

  await hide(db, CLI, { kind: 'preset', id: a }, 'Rude');
  await unfeaturePreset(db, CLI, c);
  expect(await served()).toBe('B');
  expect(await listFeaturedEntries(db)).toMatchObject([{ shown: false }, { shown: true }]);
  await unfeaturePreset(db, CLI, b);
  expect(await served()).toBe('Starter');
});

test('in maintenance mode nothing begins, not even a match’s draft, and afterwards everything can', async () => {
  const hub = await testHub();
  const map = await pinned(hub.db, ['host pick'], 'Arabia Arena');
  const running = await testTournament(hub, 2, { rules: { presets: { map, civ: null } } });
  const waiting = await testTournament(hub, 2, { start: false });
  const [captain, { id }] = [await running.captain('P1'), await running.between('P1', 'P2')];
  const attempts = async () => [
    await orderDraft(hub.db, { presetId: map.presetId }),
    await waiting.run({ type: 'start' }),
    await enterDraft(hub, id, captain, 'captain'),
  ];

  await Promise.all([1, 2].map(() => startMaintenance(hub.db, CLI, 'Back at nine')));
  expect(await attempts()).toMatchObject([
    { error: 'maintenance' },
    { refusal: 'maintenance' },
    { refusal: 'maintenance' },
  ]);
  expect(await hub.db.draft.count()).toBe(0);
  await endMaintenance(hub.db, CLI);
  expect(await attempts()).toMatchObject([{ ok: true }, { ok: true }, { ok: true }]);
  expect((await listActs(hub.db)).items.map(({ type }) => type)).toEqual(['maintenance-off', 'maintenance-on']);
});

test('reports queue oldest first, are closed once, and betray nothing private', async () => {
  const { db, add } = await testLibrary();
  const target = { kind: 'preset', id: await add('Cup') } as const;
  const secret = { kind: 'preset', id: await add('Secret', { visibility: 'private' }) } as const;
  expect(await fileReport(db, { target: secret, message: 'Guess' })).toEqual({ problem: 'not-found' });
  expect(await fileReport(db, { target, message: '' })).toEqual({ problem: 'text-missing' });
  await fileReport(db, { target, message: 'Rude', reporterId: 'you' });
  await fileReport(db, { target: { kind: 'user', id: 'me' }, message: 'Spam' });
  const { items } = await listReports(db, 'open');
  expect(items).toMatchObject([
    { target: { name: 'Cup' }, reporter: 'you' },
    { target: { name: 'me' }, reporter: null },
  ]);

  expect(await closeReport(db, CLI, items[0]!.id, 'dismissed')).toEqual({ done: true });
  expect(await closeReport(db, CLI, items[0]!.id, 'resolved')).toEqual({ problem: 'already-closed' });
  expect(await closeReport(db, CLI, NaN, 'resolved')).toEqual({ problem: 'not-found' });
  expect((await listReports(db, 'dismissed')).items).toMatchObject([{ message: 'Rude' }]);
  expect((await listReports(db, 'open')).items).toMatchObject([{ message: 'Spam' }]);
});
