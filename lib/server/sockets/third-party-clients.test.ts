import { afterAll, beforeAll, expect, test } from 'vitest';
import { writePreset } from '@/lib/captains-mode/write-preset';
import { MAPS } from '@/lib/catalog/maps';
import { preset } from '@/lib/draft/testing/table';
import { startSite } from '../testing/site-process';
import { act, oldCaptains, oldClient, post } from './testing/clients';

// Each test does what a kind of tool written for Captains Mode does.

let site: Awaited<ReturnType<typeof startSite>>;
beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.stop());

const ELSEWHERE = { Origin: 'https://overlay.example' };
const BLIND_BAN = writePreset(preset(['host ban hidden', 'none reveal-bans', 'guest pick'], 'aoe4.English aoe4.Rus'));

const get = (path: string) => fetch(site.url + path, { headers: ELSEWHERE });
const create = async (preset: object, more = {}) =>
  (await post(`${site.url}/api/draft/new`, { preset, ...more })).draftId;

async function playBlindBan(id: string) {
  const { host, guest } = await oldCaptains(site.url, id);
  await host.ask('act', act('HOST', 'ban', 'aoe4.Rus'));
  await guest.nth('adminEvent');
  await guest.ask('act', act('GUEST', 'pick', 'aoe4.English'));
  await guest.nth('disconnect');
}

test('a WebSocket overlay on another origin, which sends events of its own and tells events apart by offset', async () => {
  const id = await create(BLIND_BAN);
  expect((await get(`/api/draft/${id}`)).status).toBe(404);
  const overlay = oldClient(site.url, id, { extraHeaders: ELSEWHERE });
  overlay.socket.emit('join_draft', { draftId: id }).emit('player_ready', { draftId: id });
  const byOffset = new Map<number, string>();
  const note = (event: any) => byOffset.set(event.offset, event.chosenOptionId);
  overlay.socket.on('playerEvent', note).on('adminEvent', ({ events }) => events.forEach(note));
  const state = await overlay.nth('draft_state');
  expect(state.preset.draftOptions.map(({ id }: any) => id)).toEqual(['aoe4.English', 'aoe4.Rus']);

  await playBlindBan(id);
  expect(await overlay.nth('disconnect')).toBe('io server disconnect');
  expect([overlay.all('playerEvent')[0].chosenOptionId, overlay.all('adminEvent')[0].action]).toEqual([
    'HIDDEN_BAN',
    'REVEAL_BANS',
  ]);
  expect([...byOffset.values()]).toEqual(['aoe4.Rus', 'aoe4.English']);
  expect(overlay.all('countdown')).toContainEqual({ value: 30, display: true });
});

test('a polling-only reader, which finds a draft in the lobby and tries HTTP before the socket', async () => {
  const id = await create(writePreset(preset(['host pick'])));
  const { host } = await oldCaptains(site.url, id);
  const [entry] = await (await get('/api/recentdrafts')).json();
  expect(entry).toEqual({ draftId: id, title: 'Test', ongoing: true, nameHost: 'Red', nameGuest: 'Blue' });
  const poll = (draftId: string) => oldClient(site.url, draftId, { transports: ['polling'], upgrade: false });
  expect((await poll(id).nth('draft_state')).hostReady).toBe(true);

  await host.ask('act', act('HOST', 'pick', 'a'));
  expect(await poll(id).nth('replay')).toEqual(await (await get(`/api/draft/${id}`)).json());
  expect(await poll('nothing').nth('message')).toContain('does not exist');
  expect((await (await get('/api/recentdrafts')).json())[0]).toEqual({ ...entry, ongoing: false });
});

test('a two-seat bot without credentials, and an upload tool that then checks the official preset from a browser', async () => {
  const { presetId } = await post(`${site.url}/api/preset/new`, { preset: BLIND_BAN });
  expect((await get(`/api/preset/${presetId}/drafts`)).status).toBe(404);
  const official = await (await get(`/api/preset/${presetId}`)).json();
  const before = Date.now();
  const [id, secret, altered] = [
    await create(official, { participants: { host: 'Lions', guest: 'Eagles' } }),
    await create(official, { private: true }),
    await create({ ...official, turns: official.turns.slice(2) }),
  ];
  await (await oldCaptains(site.url, altered)).guest.ask('act', act('GUEST', 'pick', 'aoe4.Rus'));
  await playBlindBan(id);

  const listing = await get(`/api/preset/${presetId}/drafts`);
  const [found, ...others] = await listing.json();
  expect([found, others, found.ts >= before]).toEqual([
    { draftId: id, host: 'Lions', guest: 'Eagles', ts: expect.any(Number) },
    [],
    true,
  ]);
  expect((await (await get(`/api/draft/${id}`)).json()).preset).toEqual(official);
  expect(await (await get('/api/recentdrafts')).text()).not.toContain(secret);
});

test('a page on another origin may fetch every public route, and is let through the preflight', async () => {
  const paths = [
    'preset/list',
    'preset/none',
    'preset/none/drafts',
    'draft/none',
    'recentdrafts',
    'connections',
    'alerts',
  ];
  for (const path of paths)
    expect((await get(`/api/${path}`)).headers.get('access-control-allow-origin'), path).toBe('*');
  for (const path of ['preset/new', 'draft/new', 'v1/drafts']) {
    const headers = {
      ...ELSEWHERE,
      'Access-Control-Request-Method': 'POST',
      'Access-Control-Request-Headers': 'content-type',
    };
    const preflight = await fetch(`${site.url}/api/${path}`, { method: 'OPTIONS', headers });
    expect([preflight.status, preflight.headers.get('access-control-allow-headers')]).toEqual([204, 'content-type']);
  }
});

test('B15: a preset of every map is taken, and a mistyped one gets an error with status 200', async () => {
  const everyMap = writePreset({
    ...preset(['host pick']),
    pools: [{ id: 'default', name: 'Default', kind: 'list', options: [...MAPS] }],
  });
  expect([JSON.stringify(everyMap).length > 100_000, await create(everyMap)]).toEqual([true, expect.any(String)]);
  const refused = await fetch(`${site.url}/api/draft/new`, {
    method: 'POST',
    body: '{"preset": {"name": 1, "turns": "none"}}',
  });
  expect([refused.status, (await refused.json()).status]).toEqual([200, 'error']);
});

test('B3: seeming to come from the server’s own machine gives no rights', async () => {
  const headers = { 'X-Forwarded-For': '127.0.0.1' };
  expect(Object.keys(await (await fetch(`${site.url}/api/connections`, { headers })).json())).toEqual(['connections']);
  const id = await create(BLIND_BAN);
  expect((await fetch(`${site.url}/api/draft/${id}`, { method: 'POST', headers, body: '{}' })).status).toBe(405);
});
