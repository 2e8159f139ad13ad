import { expect, test } from 'vitest';
import { withFreshId } from '../ids';
import { DraftHub } from '../drafts/draft-hub';
import { act, oldCaptains, oldClient, ownClient } from './testing/clients';
import { socketSite } from './testing/socket-site';

// See lib/draft/reported-bugs.test.ts for the labels.

test('aoe2cm #28: of two who ask for one seat, the slower is told', async () => {
  const { url, create } = await socketSite();
  const draftId = await create(['host pick']);
  const claims = ['Ann', 'Bob'].map((name) => ownClient(url, { draftId }).ask('claim', { side: 'host', name }));
  expect((await Promise.all(claims)).map((reply) => reply.message).sort()).toEqual([
    'Someone else has that seat.',
    undefined,
  ]);
});

test('aoe2cm #127: a draft made a year ago and never started can still be played', async () => {
  const { db, url, create } = await socketSite();
  const id = await create(['host pick']);
  await db.draft.update({ where: { id }, data: { createdAt: new Date(Date.now() - 365 * 86_400_000) } });
  const { host } = await oldCaptains(url, id);
  expect((await host.ask('act', act('HOST', 'pick', 'Arena'))).status).toBe('ok');
});

test('aoe2cm 561d9d3, B5: neither reconnecting nor a spectator’s ready makes a server turn happen twice', async () => {
  const { url, hub, create } = await socketSite();
  const id = await create(['none ban', 'host pick']);
  const { host, guest, tokens } = await oldCaptains(url, id);
  host.socket.disconnect();
  await guest.nth('player_left');
  const back = oldClient(url, id);
  await back.ask('set_role', { role: 'HOST', name: 'Red', seatToken: tokens.host });
  await Promise.all([back.ask('ready'), oldClient(url, id).ask('ready')]);
  await guest.nth('playerEvent');
  await guest.nth('countdown', guest.all('countdown').length + 4);
  expect((await hub.watch(id))!.events).toHaveLength(1);
});

test('aoe2cm 36dd960, B5: renaming, joining and saying ready leave the deadline alone', async () => {
  const { url, hub, create } = await socketSite();
  const id = await create(['host pick']);
  const { host, tokens } = await oldCaptains(url, id);
  const { clock } = (await hub.watch(id))!;
  await host.ask('set_name', { name: 'Crimson' });
  await oldClient(url, id).ask('set_role', { role: 'HOST', name: 'Red', seatToken: tokens.host });
  await Promise.all([host.ask('ready'), oldClient(url, id).ask('ready')]);
  expect((await hub.watch(id))!.clock).toEqual(clock);
});

test('aoe2cm 5d56113 and 6fa79ed: a reveal stays revealed on a reload, and one at the end is stored', async () => {
  const { db, url, create } = await socketSite();
  const id = await create(['host pick hidden', 'none reveal-all', 'guest pick hidden', 'none reveal-all']);
  const { host, guest } = await oldCaptains(url, id);
  await host.ask('act', act('HOST', 'pick', 'Arena'));
  await guest.nth('adminEvent');
  expect((await oldClient(url, id).nth('draft_state')).events[0].chosenOptionId).toBe('Arena');
  await guest.ask('act', act('GUEST', 'pick', 'Nomad'));
  await host.nth('disconnect');
  const restarted = new DraftHub(db);
  expect(await restarted.watch(id)).toMatchObject({ phase: 'finished', events: [{}, {}, { option: 'Nomad' }, {}] });
  await restarted.close();
});

test('aoe2cm d0fd3d6: an id that a stored draft has is not given out again', async () => {
  const { db, create } = await socketSite();
  const taken = await create(['host pick']);
  const tried: string[] = [];
  const id = await withFreshId((fresh) => create(['guest pick'], { id: tried.push(fresh) === 1 ? taken : fresh }));
  expect([id, id.length, await db.draft.count()]).toEqual([tried[1], 6, 2]);
});

test('B4: the lobby hears of a captain who leaves, and not of a spectator', async () => {
  const { url, create } = await socketSite();
  const lobby = oldClient(url, '', { query: { lobby: 'true' } });
  expect(await lobby.ask('spectate_drafts')).toEqual([]);
  const id = await create(['host pick']);
  const { host, guest } = await oldCaptains(url, id);
  const spectator = oldClient(url, id);
  await spectator.nth('draft_state');
  spectator.socket.disconnect();
  await guest.ask('set_name', { name: 'Azure' });
  host.socket.disconnect();
  expect(await lobby.nth('draft_abandoned')).toBe(id);
  expect(lobby.log.slice(1).map(([event, entry]) => `${event} ${entry.nameGuest}`)).toEqual([
    'draft_update Blue',
    'draft_update Blue',
    'draft_update Azure',
    'draft_abandoned undefined',
  ]);
});

test('B14: a name that is null is refused, and the lobby lists on', async () => {
  const { url, create } = await socketSite();
  const { host } = await oldCaptains(url, await create(['host pick']));
  await host.ask('set_name', { name: null });
  expect(host.all('message')).toEqual([expect.stringContaining('name')]);
  const lobby = oldClient(url, '', { query: { lobby: 'true' } });
  expect(await lobby.ask('spectate_drafts', null)).toMatchObject([{ nameHost: 'Red', ongoing: true }]);
});

test('B16: every refusal is acknowledged', async () => {
  const { url, create } = await socketSite();
  const spectator = oldClient(url, await create(['host pick'], { fixedNames: { host: 'Red', guest: 'Blue' } }));
  const requests = [
    ['set_name', { name: 'x' }],
    ['act', act('HOST', 'pick', 'Arena')],
    ['act', null],
    ['set_role', 7],
  ] as const;
  for (const [event, payload] of requests) await spectator.ask(event, payload);
  expect(spectator.log.filter(([event]) => event.startsWith('ack'))).toHaveLength(4);
});
