import { validate } from '@readme/openapi-parser';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writePreset } from '@/lib/captains-mode/write-preset';
import { preset } from '@/lib/draft/testing/table';
import { verifyDraws } from '@/lib/draft/verify-draws';
import { createApiToken, revokeApiToken } from '../accounts/api-tokens';
import { openDatabase, type Database } from '../db/open-database';
import { ownClient } from '../sockets/testing/clients';
import { PROJECT_ROOT, startSite } from '../testing/site-process';
import { checkedApi } from './testing/checked-api';

let site: Awaited<ReturnType<typeof startSite>>;
let api: Awaited<ReturnType<typeof checkedApi>>;
let db: Database;
beforeAll(async () => {
  site = await startSite();
  api = await checkedApi(site.url);
  db = await openDatabase(site, PROJECT_ROOT);
});
afterAll(async () => {
  await db.$disconnect();
  await site.stop();
});

async function tokenFor(name: string) {
  await db.user.create({ data: { id: name, name, nameKey: name, passwordHash: '' } });
  return (await createApiToken(db, { userId: name, name: 'Script' })) as { id: string; token: string };
}

const secretOf = (link: string) => new URL(link).hash.slice(1);
const save = async (turns: string[], token: string, visibility?: string) =>
  (await api.post('/presets', { preset: writePreset(preset(turns, 'Arabia Arena Nomad')), visibility }, token)).id;

test('the document is valid OpenAPI', async () => {
  expect(await validate(structuredClone(api.document))).toMatchObject({ valid: true });
});

test('a draft is created, read live without its secrets, refereed, finished and verified', async () => {
  const { token } = await tokenFor('ann');
  const presetId = await save(['host pick hidden', 'guest pick', 'host pick', 'none reveal-all'], token);
  const { id, links, status } = await api.post('/drafts', { presetId, hostName: 'Red', guestName: 'Blue' }, token);
  expect([status, links.host]).toEqual([201, expect.stringContaining(`${site.url}/draft/${id}?as=host#`)]);
  const host = ownClient(site.url, { draftId: id });
  await host.ask('claim', { side: 'host', name: '', invitation: secretOf(links.host) });
  const referee = (act: object) => api.post(`/drafts/${id}/referee`, { refereeToken: secretOf(links.referee), act });
  expect((await referee({ type: 'reissue', side: 'guest' })).link).toContain('?as=guest#');
  await referee({ type: 'resume' });
  await host.ask('choose', { turn: 0, option: 'Arena' });
  await referee({ type: 'enter', turn: 1, option: 'Nomad' });
  await referee({ type: 'undo', keep: 1, of: 2 });
  await referee({ type: 'add-time', seconds: 30 });
  await referee({ type: 'resume' });

  const live = await api.get(`/drafts/${id}`, token);
  expect(live).toMatchObject({ phase: 'running', events: [{ type: 'masked' }], proof: null, keeps: { host: [] } });
  expect(JSON.stringify({ ...live, preset: null })).not.toContain('Arena');
  expect((await api.get(`/drafts?state=live&presetId=${presetId}`)).items).toMatchObject([{ id, turnsTaken: 1 }]);
  expect(await referee({ type: 'undo', keep: 0, of: 2 })).toMatchObject({ status: 409, error: 'moved-on' });
  expect(await api.post(`/drafts/${id}/referee`, { refereeToken: 'guess', act: { type: 'abort' } })).toMatchObject({
    status: 403,
  });

  await referee({ type: 'enter', turn: 1, option: 'Arabia' });
  await host.ask('choose', { turn: 2, option: 'RANDOM' });
  await expect.poll(async () => (await api.get(`/drafts/${id}`)).phase, { timeout: 20_000 }).toBe('finished');
  const finished = await api.get(`/drafts/${id}`);
  expect(finished.keeps).toEqual({ host: ['Arena', 'Nomad'], guest: ['Arabia'] });
  expect(verifyDraws(finished, live.commitment)).toMatchObject({ ok: true, draws: [{ turn: 2 }] });
  // The schema has dropped nothing of the view.
  expect(finished).toMatchObject(await ownClient(site.url, { draftId: id }).nth('view'));
  expect((await api.get(`/presets/${presetId}`)).draftCount).toBe(1);
});

test('lists come in pages that miss nothing, and private drafts are only in their creator’s', async () => {
  const { token } = await tokenFor('bob');
  const presetId = await save(['host pick'], token);
  const ids: string[] = [];
  for (let n = 0; n < 6; n++) {
    const { id, links } = await api.post('/drafts', { presetId, private: n === 0 }, token);
    for (const act of [{ type: 'resume' }, { type: 'enter', turn: 0, option: 'Arena' }]) {
      await api.post(`/drafts/${id}/referee`, { refereeToken: secretOf(links.referee), act });
    }
    ids.unshift(id);
  }
  async function everyPage(address: string) {
    const pages: string[][] = [];
    for (let after = ''; ;) {
      const { items, next } = await api.get(address + after, token);
      pages.push(items.map(({ id }: any) => id));
      if (next === null) return pages;
      after = `&after=${next}`;
    }
  }
  expect(await everyPage(`/drafts?presetId=${presetId}&limit=2`)).toEqual([
    ids.slice(0, 2),
    ids.slice(2, 4),
    ids.slice(4, 5),
  ]);
  await db.draft.updateMany({ where: { presetId }, data: { createdAt: new Date(0) } });
  expect((await everyPage('/me/drafts?limit=3')).map((page) => page.length)).toEqual([3, 3]);
  expect((await everyPage('/me/drafts?limit=1')).flat().sort()).toEqual(ids.toSorted());
  expect((await everyPage('/presets?limit=5')).flat()).toEqual((await everyPage('/presets?limit=100')).flat());
});

test('a private preset is its owner’s alone, and a revoked token is nobody’s', async () => {
  const [owner, other] = [await tokenFor('cat'), await tokenFor('dan')];
  const presetId = await save(['host pick'], owner.token, 'private');
  for (const [token, found] of [
    [undefined, false],
    [other.token, false],
    [owner.token, true],
  ] as const) {
    expect((await api.get(`/presets/${presetId}_v1`, token)).status).toBe(found ? 200 : 404);
    expect((await api.post('/drafts', { presetId }, token)).status).toBe(found ? 201 : 404);
    expect((await api.get('/presets?ownerId=cat', token)).items).toHaveLength(found ? 1 : 0);
  }
  expect(await api.get('/me', owner.token)).toMatchObject({ name: 'cat' });
  await revokeApiToken(db, { userId: 'cat', id: owner.id });
  expect([(await api.get('/me', owner.token)).error, (await api.get('/me/drafts')).error]).toEqual([
    'bad-token',
    'token-needed',
  ]);
});

test('bad input is refused with its cause', async () => {
  const { token } = await tokenFor('eve');
  const presetId = await save(['host pick'], token);
  const refusals = [
    await api.get('/drafts?limit=1000'),
    await api.post('/drafts', { presetId, clock: { turnSeconds: 1 } }),
    await api.post('/drafts', { presetId, hostname: 'Red' }),
    await api.post('/drafts', { presetId, remove: ['$& Atlantis'] }),
    await api.post('/presets', { preset: { name: 'Empty', turns: [] } }, token),
  ];
  expect(refusals.map(({ status, message }) => `${status} ${message}`)).toEqual([
    expect.stringMatching(/^400 limit/),
    expect.stringMatching(/^400 clock.turnSeconds: .* from 5 to 3600/),
    expect.stringMatching(/^400 .*hostname/),
    '400 The preset has no option “$& Atlantis”.',
    expect.stringMatching(/^400 .*turn/),
  ]);
  const raw = async (path: string, init?: RequestInit) =>
    (await (await fetch(`${site.url}/api/v1${path}`, init)).json()).error;
  expect([
    await raw('/nothing'),
    await raw('/drafts', { method: 'DELETE' }),
    await raw('/drafts', { method: 'POST', body: '{' }),
  ]).toEqual(['not-found', 'wrong-method', 'bad-input']);
});

test('the tests above have checked every operation', () => {
  expect(api.untried('Drafts', 'Presets', 'Account')).toEqual([]);
});
