import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { LOBBY_NAMESPACE } from '@/lib/draft/protocol';
import { withDraft, withoutDraft, type LobbyLists } from '@/lib/draft/summary';
import { act, oldCaptains, oldClient, ownClient } from './testing/clients';
import { socketSite } from './testing/socket-site';

const refereeToken = 'the referee’s token';
const BLIND = ['host pick hidden', 'guest pick', 'host pick hidden', 'none reveal-all'];

async function refereed(turns = BLIND) {
  const site = await socketSite();
  const draftId = await site.create(turns, { refereeToken });
  const referee = ownClient(site.url, { draftId, refereeToken });
  return { ...site, draftId, referee, ...(await oldCaptains(site.url, draftId)) };
}

test('after an undo, old clients get a correct history, masked for each, and no offset comes twice', async () => {
  const { url, draftId, referee, host, guest } = await refereed();
  const overlay = oldClient(url, draftId, { transports: ['polling'] });
  await overlay.nth('draft_state');
  await host.ask('act', act('HOST', 'pick', 'Arena'));
  await guest.ask('act', act('GUEST', 'pick', 'Nomad'));
  expect(await referee.ask('referee', { type: 'undo', keep: 1, of: 2 })).toEqual({ ok: true });
  expect(await overlay.nth('draft_state', 2)).toMatchObject({
    nextAction: 1,
    events: [{ chosenOptionId: 'HIDDEN_PICK' }],
  });
  expect(await host.nth('draft_state', 2)).toMatchObject({
    yourPlayerType: 'HOST',
    events: [{ chosenOptionId: 'Arena' }],
  });
  expect(await guest.ask('act', act('GUEST', 'pick', 'Arabia'))).toMatchObject({ validationErrors: ['VLD_000'] });

  await referee.ask('referee', { type: 'resume' });
  await guest.ask('act', act('GUEST', 'pick', 'Arabia'));
  await overlay.nth('playerEvent', 3);
  expect(new Set(overlay.all('playerEvent').map(({ offset }) => offset)).size).toBe(3);
});

test('a reissued seat’s sockets are spectators at once, and hear no more of its secrets', async () => {
  const { url, draftId, referee, host, guest, tokens } = await refereed();
  const secondTab = ownClient(url, { draftId, seatToken: tokens.host });
  await secondTab.nth('view');
  await host.ask('act', act('HOST', 'pick', 'Arena'));
  const { invitation } = await referee.ask('referee', { type: 'reissue', side: 'host' });
  expect((await host.nth('draft_state', 2)).yourPlayerType).toBe('SPEC');
  expect([(await secondTab.nth('view', 2)).viewer, (await secondTab.nth('refused')).refusal]).toEqual([
    'spectator',
    'bad-token',
  ]);

  const heir = ownClient(url, { draftId });
  await heir.ask('claim', { side: 'host', name: 'Heir', invitation });
  await heir.ask('ready');
  await guest.ask('act', act('GUEST', 'pick', 'Nomad'));
  expect((await secondTab.ask('choose', { turn: 2, option: 'Arabia' })).refusal).toBe('not-seated');
  await heir.ask('choose', { turn: 2, option: 'Arabia' });
  expect((await host.nth('playerEvent', 3)).chosenOptionId).toBe('HIDDEN_PICK');
  await Promise.all([heir.ask('sync'), referee.ask('sync')]);
  const known = (client: typeof heir) =>
    client
      .all('view')
      .at(-1)
      .events.slice(0, 3)
      .map((event: any) => event.option);
  expect(heir.all('view')[1].events).toMatchObject([{ type: 'masked' }]);
  expect(known(heir)[2]).toBe('Arabia');
  expect(JSON.stringify(referee.log.filter(([event]) => event === 'update').slice(0, 9))).not.toMatch(/Arena|Arabia/);
});

test('a captain moves to a second device without stopping the clock', async () => {
  const { url, hub, draftId, host, tokens } = await refereed();
  await host.ask('act', act('HOST', 'pick', 'Arena'));
  const laptop = ownClient(url, { draftId, seatToken: tokens.host });
  const { invitation } = await laptop.ask('invite');
  const phone = ownClient(url, { draftId });
  expect((await phone.ask('invite')).refusal).toBe('not-seated');
  const { clock } = (await hub.watch(draftId))!;
  await phone.ask('claim', { side: 'host', name: '', invitation });
  for (const client of [host, laptop]) client.socket.disconnect();
  await phone.ask('rename', { name: 'Red, mobile' });
  await phone.ask('sync');
  expect(phone.all('view').at(-1)).toMatchObject({
    clock,
    events: [{ option: 'Arena' }],
    seats: { host: { name: 'Red, mobile' } },
  });
});

test('no token, a wrong one or a malformed act is refused, and changes nothing', async () => {
  const { url, hub, draftId, referee, tokens } = await refereed();
  const { seq } = (await hub.watch(draftId))!;
  const impostor = ownClient(url, { draftId, refereeToken: tokens.host });
  expect((await impostor.nth('refused')).refusal).toBe('not-referee');
  for (const client of [impostor, ownClient(url, { draftId, seatToken: tokens.host })]) {
    expect((await client.ask('referee', { type: 'abort' })).refusal).toBe('not-referee');
  }
  const malformed = [
    null,
    {},
    { type: 'add-time', seconds: -5 },
    { type: 'undo', keep: -1, of: 0 },
    { type: 'abort', reason: 'x'.repeat(20_000) },
  ];
  for (const payload of malformed) expect((await referee.ask('referee', payload)).refusal).toBe('bad-message');
  referee.socket.emit('referee', { type: 'undo', keep: 0, of: 0 });
  expect((await referee.nth('refused')).refusal).toBe('nothing-to-undo');
  expect((await hub.watch(draftId))!.seq).toBe(seq);
});

test('to old clients an aborted draft does not exist', async () => {
  const { url, draftId, referee, guest } = await refereed();
  await referee.ask('referee', { type: 'abort', reason: 'Wrong map pool' });
  await guest.nth('disconnect');
  expect([guest.all('message'), await oldClient(url, draftId).nth('message')]).toEqual([
    ['This draft does not exist.'],
    'This draft does not exist.',
  ]);
});

test('our lobby follows public drafts from seated to finished, and never a private one', async () => {
  const { url, create } = await socketSite();
  const socket = io(url + LOBBY_NAMESPACE, { forceNew: true });
  onTestFinished(() => void socket.disconnect());
  let lists = await new Promise<LobbyLists>((resolve) => socket.on('lobby', resolve));
  socket.on('draft', (draft) => (lists = withDraft(lists, draft)));
  socket.on('gone', (id) => (lists = withoutDraft(lists, id)));

  const ids = [
    await create(['host pick'], { private: true }),
    await create(['host pick']),
    await create(['host pick']),
  ];
  const [secret, played, left] = [
    await oldCaptains(url, ids[0]!),
    await oldCaptains(url, ids[1]!),
    await oldCaptains(url, ids[2]!),
  ];
  await expect.poll(() => lists.live.map(({ id }) => id), { timeout: 20_000 }).toEqual([ids[2], ids[1]]);
  for (const { host } of [secret, played]) await host.ask('act', act('HOST', 'pick', 'Arena'));
  left.host.socket.disconnect();
  await expect
    .poll(() => lists, { timeout: 20_000 })
    .toMatchObject({ live: [], recent: [{ id: ids[1], phase: 'finished', names: { host: 'Red' } }] });
});
