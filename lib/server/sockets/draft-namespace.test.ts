import { expect, test } from 'vitest';
import { applyUpdate } from '@/lib/draft/update';
import { oldClient, ownClient } from './testing/clients';
import { socketSite } from './testing/socket-site';

const invitations = { host: 'invitation for the host', guest: 'invitation for the guest' };

async function reservedDraft(turns: string[]) {
  const { db, url, create } = await socketSite();
  const draftId = await create(turns, { invitations });

  async function captain(side: 'host' | 'guest') {
    const client = ownClient(url, { draftId });
    const { seatToken } = await client.ask('claim', { side, name: side, invitation: invitations[side] });
    await client.ask('ready');
    return { ...client, seatToken };
  }
  return { db, url, draftId, captain };
}

test('a refusal has a code, the precise older code and a sentence', async () => {
  const { captain } = await reservedDraft(['host ban', 'guest pick']);
  const [host, guest] = [await captain('host'), await captain('guest')];
  expect((await host.ask('choose', { turn: 0, option: 'Arena', action: 'pick' })).code).toBe('VLD_002');
  expect(await host.ask('choose', { turn: 0, option: 'Arena' })).toEqual({ ok: true });
  expect(await guest.ask('choose', { turn: 1, option: 'Arena' })).toEqual({
    ok: false,
    refusal: 'banned-globally',
    code: 'VLD_010',
    reason: 'VLD_100',
    message: 'That option is banned for everyone.',
  });
});

test('a double click spends one turn', async () => {
  const { captain } = await reservedDraft(['host pick nonexclusive', 'host pick']);
  const [host] = [await captain('host'), await captain('guest')];
  const replies = await Promise.all([1, 2].map(() => host.ask('choose', { turn: 0, option: 'Arena' })));
  expect(replies.map((reply) => reply.refusal)).toEqual([undefined, 'not-your-turn']);
});

test('numbered updates add up to the view that a resync gives', async () => {
  const { url, draftId, captain } = await reservedDraft(['host pick hidden', 'none reveal-all', 'guest pick']);
  const spectator = ownClient(url, { draftId });
  const first = await spectator.nth('view');
  const [host] = [await captain('host'), await captain('guest')];
  await host.ask('choose', { turn: 0, option: 'Arena' });
  expect(JSON.stringify(await spectator.nth('update', 5))).not.toContain('Arena');
  expect(JSON.stringify(await spectator.nth('update', 6))).toContain('Arena');
  await spectator.ask('sync');
  expect(spectator.all('update').reduce(applyUpdate, first)).toEqual(spectator.all('view')[1]);
  expect(applyUpdate(first, spectator.all('update')[1])).toBeNull();
});

test('a reserved seat is not to be had without its invitation, on either protocol, and no secret is stored', async () => {
  const { db, url, draftId, captain } = await reservedDraft(['host pick']);
  expect((await oldClient(url, draftId).ask('set_role', { role: 'HOST', name: 'x' })).yourPlayerType).toBe('SPEC');
  expect((await ownClient(url, { draftId }).ask('claim', { side: 'host', name: 'x' })).refusal).toBe('bad-invitation');
  const { seatToken } = await captain('host');
  const stored = JSON.stringify(await db.draft.findMany({ include: { entries: true } }));
  expect([stored.includes(seatToken), stored.includes(invitations.host)]).toEqual([false, false]);
});

test('a seat stays occupied until its last connection goes', async () => {
  const { url, draftId, captain } = await reservedDraft(['host pick', 'host pick']);
  const [host, guest] = [await captain('host'), await captain('guest')];
  const secondTab = ownClient(url, { draftId, seatToken: host.seatToken });
  expect((await secondTab.nth('view')).viewer).toBe('host');
  host.socket.disconnect();
  expect(await secondTab.ask('choose', { turn: 0, option: 'Arena' })).toEqual({ ok: true });
  secondTab.socket.disconnect();
  await expect.poll(() => guest.all('update').at(-1).phase, { timeout: 20_000 }).toBe('paused');
});

test('a wrong token watches, and a bad handshake or an unknown draft is told why', async () => {
  const { url, draftId } = await reservedDraft(['host pick']);
  const stranger = ownClient(url, { draftId, seatToken: 'guess' });
  expect([(await stranger.nth('view')).viewer, (await stranger.nth('refused')).refusal]).toEqual([
    'spectator',
    'bad-token',
  ]);
  stranger.socket.emit('choose', null);
  expect((await stranger.nth('refused', 2)).refusal).toBe('bad-message');
  expect((await ownClient(url, {}).nth('refused')).message).toContain('draftId');
  expect((await ownClient(url, { draftId: 'nope' }).nth('refused')).refusal).toBe('no-such-draft');
});
