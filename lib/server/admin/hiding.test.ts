import { expect, onTestFinished, test, vi } from 'vitest';
import type { HideableKind } from '@/lib/admin/target';
import { preset } from '@/lib/draft/testing/table';
import { addUsers } from '../accounts/testing/users';
import { pageOfListed } from '../api/tournament-lists';
import type { Database } from '../db/open-database';
import { listDraftsOf, listFinishedDrafts, summariseDrafts } from '../drafts/list-drafts';
import { listPresetDrafts } from '../drafts/list-preset-drafts';
import { Lobby } from '../drafts/lobby';
import { orderDraft } from '../drafts/order-draft';
import { enterDraft } from '../matches/enter-draft';
import { nextMatchesOf } from '../matches/next-matches';
import { loadFrame } from '../overlay/load-frame';
import { pinned } from '../overlay/testing/drafting';
import { getPicture, savePicture } from '../pictures/pictures';
import { getPreset } from '../presets/get-preset';
import { ratesOf } from '../presets/preset-drafts';
import { saveVersion } from '../presets/save-version';
import { addStar } from '../presets/stars';
import { named, testLibrary } from '../presets/testing/library';
import { playedDraft } from '../presets/testing/played-draft';
import { oldCaptains, oldClient, ownClient } from '../sockets/testing/clients';
import { socketSite } from '../sockets/testing/socket-site';
import { countedDrafts } from '../statistics/counted-drafts';
import { getStatistics } from '../statistics/get-statistics';
import { testDatabase } from '../testing/test-database';
import { listOwnTournaments, listTournaments } from '../tournaments/list-tournaments';
import { testHub, testTournament } from '../tournaments/testing/world';
import { findByLink } from './find-target';
import { HiddenWatch } from './hidden-watch';
import { hide, listHidings, show } from './hiding';
import { listActs } from './list-acts';

const acts = (db: Database) => ({
  hide: async (kind: HideableKind, id: string) =>
    expect(await hide(db, 'command-line', { kind, id }, 'Rude')).toEqual({ done: true }),
  show: async (kind: HideableKind, id: string) =>
    expect(await show(db, 'command-line', { kind, id })).toEqual({ done: true }),
});

test('a hidden preset is gone from searches, shelves and links, cannot be used or edited, and comes back whole', async () => {
  const { db, add, find } = await testLibrary();
  const id = await add('Rude cup');
  await add('Other cup');
  await addStar(db, { userId: 'you', presetId: id });
  const searches = [{}, { text: 'cup' }, { ownerId: 'me', viewerId: 'me' }, { starred: true, viewerId: 'you' }];
  const seen = async () => [
    ...(await Promise.all(searches.map(async (search) => (await find(search)).includes('Rude cup')))),
    (await getPreset(db, `${id}_v1`, { viewerId: 'me' })) !== null,
    (await orderDraft(db, { presetId: id })).ok,
  ];
  expect(await seen()).not.toContain(false);

  await acts(db).hide('preset', id);
  expect(await seen()).not.toContain(true);
  // It leaves no gap in a page either.
  expect(await find({ pageSize: 1, sort: 'stars' })).toEqual(['Other cup']);
  expect(await saveVersion(db, { id, ownerId: 'me', baseVersion: 1, preset: named('Ruder') })).toMatchObject({
    ok: false,
  });
  expect(await getPreset(db, id, { evenHidden: true })).toMatchObject({ id });
  expect((await listHidings(db, 1, 'me')).items).toMatchObject([{ name: 'Rude cup', reason: 'Rude' }]);
  expect((await listHidings(db, 1, 'you')).items).toEqual([]);

  await acts(db).show('preset', id);
  expect(await seen()).not.toContain(false);
});

test('a hidden draft is in no list, overlay or statistic, whatever becomes of its preset', async () => {
  const { db, add } = await testLibrary();
  const rules = preset(['host pick'], 'Arabia Arena');
  const presetId = await add('Cup', { preset: rules });
  const id = await playedDraft(db, { preset: rules, presetId, presetVersion: 1, creatorId: 'me' }, ['Arabia']);
  const bare = await playedDraft(db, { preset: rules }, ['Arena']);
  await db.preset.update({ where: { id: presetId }, data: { draftCount: 1 } });
  const finished = async () => (await listFinishedDrafts(db, {}, { take: 9 })).map((view) => view.id);
  const counts = async () => [
    (await finished()).filter((other) => other === id).length,
    (await listDraftsOf(db, 'me', { take: 9 })).length,
    (await summariseDrafts(db, [id])).length,
    (await listPresetDrafts(db, presetId)).length,
    (await countedDrafts(db, [id])).size,
    (await ratesOf(db, (await getPreset(db, presetId))!)).drafts,
    (await getPreset(db, presetId))!.draftCount,
    (await loadFrame(db, { kind: 'draft', id }, Infinity)) ? 1 : 0,
  ];
  expect(new Set(await counts())).toEqual(new Set([1]));

  await acts(db).hide('preset', presetId);
  expect(await finished()).toEqual([bare]);
  await acts(db).hide('draft', id);
  await acts(db).show('preset', presetId);
  expect(new Set(await counts())).toEqual(new Set([0]));

  await acts(db).show('draft', id);
  expect(new Set(await counts())).toEqual(new Set([1]));
});

async function cupWithDraft() {
  const hub = await testHub();
  const map = await pinned(hub.db, ['host pick'], 'Arabia Arena');
  const cup = await testTournament(hub, 2, { rules: { presets: { map, civ: null } } });
  const { id: matchId } = await cup.between('P1', 'P2');
  const draftId = (await cup.match(matchId)).drafts.map!.id;
  const draftShows = async () => (await summariseDrafts(hub.db, [draftId])).length > 0;
  return { hub, db: hub.db, cup, matchId, draftId, draftShows };
}

test('a hidden tournament takes its matches, drafts, overlays and statistics with it', async () => {
  const { hub, db, cup, matchId, draftShows } = await cupWithDraft();
  const captain = await cup.captain('P1');
  const seen = async () =>
    [
      await cup.view(),
      await cup.match(matchId),
      await draftShows(),
      (await listTournaments(db, {})).cards[0],
      (await listOwnTournaments(db, cup.organiser)).cards[0],
      (await pageOfListed(db, { standalone: false, limit: 9 })).found[0],
      (await nextMatchesOf(db, captain))[0],
      await getStatistics(hub, cup.id, null),
      await loadFrame(db, { kind: 'match', id: matchId }, Date.now()),
      await loadFrame(db, { kind: 'tournament', id: cup.id }, Date.now()),
      (await cup.run({ type: 'issue-links' })).ok,
    ].map(Boolean);
  expect(await seen()).not.toContain(false);
  expect(await findByLink(db, `https://example.org/match/${matchId}#captain=x`)).toEqual({
    kind: 'tournament',
    id: cup.id,
  });

  await acts(db).hide('tournament', cup.id);
  expect(await seen()).not.toContain(true);
  await acts(db).show('tournament', cup.id);
  expect(await seen()).not.toContain(false);
});

test.each(['draft', 'tournament'] as const)(
  'showing the %s leaves a draft hidden that was hidden both ways',
  async (first) => {
    const { db, cup, draftId, draftShows } = await cupWithDraft();
    const ids = { draft: draftId, tournament: cup.id };
    const second = first === 'draft' ? 'tournament' : 'draft';
    await acts(db).hide(first, ids[first]);
    await acts(db).hide(second, ids[second]);
    await acts(db).show(first, ids[first]);
    expect(await draftShows()).toBe(false);
    await acts(db).show(second, ids[second]);
    expect(await draftShows()).toBe(true);
  },
);

test('a match waits for its hidden draft, does not replace it and lets nobody into it', async () => {
  const { hub, cup, matchId, draftId } = await cupWithDraft();
  hub.drafts.isHidden = (id) => id === draftId;
  expect((await cup.match(matchId)).drafts.map!.id).toBe(draftId);
  expect(await enterDraft(hub, matchId, await cup.captain('P1'), 'captain')).toMatchObject({ refusal: 'no-draft' });
});

test('a node that was not told sends everybody out of a hidden draft, and lets them back once it is shown', async () => {
  const { db, io, hub, url, create } = await socketSite();
  const lobby = new Lobby(db, hub);
  const watch = await HiddenWatch.start({ db, io, drafts: hub, lobby });
  onTestFinished(() => watch.close());
  const draftId = await create(['host pick', 'guest pick']);
  const { host } = await oldCaptains(url, draftId);
  const spectator = ownClient(url, { draftId });
  await spectator.nth('view');
  expect((await lobby.list()).live).toHaveLength(1);

  await acts(db).hide('draft', draftId);
  await Promise.all([host.nth('disconnect'), spectator.nth('disconnect')]);
  expect(await ownClient(url, { draftId }).nth('refused')).toMatchObject({ refusal: 'no-such-draft' });
  expect(await oldClient(url, draftId).nth('message')).toBe('This draft does not exist.');
  expect((await lobby.list()).live).toEqual([]);

  await acts(db).show('draft', draftId);
  await vi.waitFor(async () => expect(await hub.watch(draftId)).not.toBeNull(), { timeout: 45_000 });
  expect(await ownClient(url, { draftId }).nth('view')).toMatchObject({ seats: { host: { name: 'Red' } } });
});

test('a picture that was taken down is not served, and cannot be uploaded again', async () => {
  const db = await testDatabase();
  await addUsers(db, 'me', 'you');
  const file = Uint8Array.of(1, 2, 3);
  const upload = (uploaderId: string) => savePicture({ db, encodePicture: async () => file }, { file, uploaderId });
  const { url } = (await upload('me')) as { url: string };
  const { id } = (await findByLink(db, url))!;

  await acts(db).hide('picture', id);
  expect(await getPicture(db, id)).toBeUndefined();
  expect(await upload('you')).toEqual({ refusal: 'taken-down' });
  await acts(db).show('picture', id);
  expect(await getPicture(db, id)).toHaveLength(3);
});

test('a refusal names its cause and is not logged, and of two who hide together one does', async () => {
  const { db, add } = await testLibrary();
  const target = { kind: 'preset', id: await add('Cup') } as const;
  expect(await hide(db, 'command-line', target, ' ')).toEqual({ problem: 'text-missing' });
  expect(await hide(db, 'command-line', target, 'x'.repeat(2001))).toEqual({ problem: 'text-too-long' });
  expect(await hide(db, 'command-line', { kind: 'draft', id: 'nope' }, 'Rude')).toEqual({ problem: 'not-found' });
  expect(await show(db, 'command-line', target)).toEqual({ problem: 'not-hidden' });
  const outcomes = await Promise.all([1, 2].map(() => hide(db, 'command-line', target, 'Rude')));
  expect(outcomes).toEqual(expect.arrayContaining([{ done: true }, { problem: 'already-hidden' }]));
  expect((await listActs(db)).items).toMatchObject([{ type: 'hidden', subject: 'Cup', actorName: null }]);
});
