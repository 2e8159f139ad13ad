import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { writePreset } from '@/lib/captains-mode/write-preset';
import { preset } from '@/lib/draft/testing/table';
import { applyUpdate } from '@/lib/draft/update';
import { DEFAULT_CLOCK, type ClockRules } from '@/lib/preset/clock';
import { oldClient, ownClient, post, type Client } from '../sockets/testing/clients';
import { hasPostgres, startPostgres } from '../testing/postgres';
import { startSite } from '../testing/site-process';

const SLOWLY = { timeout: 40_000, interval: 200 };

describe.skipIf(!hasPostgres)('two nodes on one PostgreSQL', { timeout: 120_000 }, () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  let a: Awaited<ReturnType<typeof startSite>>, b: typeof a;
  beforeAll(async () => {
    postgres = await startPostgres();
    [a, b] = (await Promise.all([1, 2].map(() => startSite({ env: { DATABASE_URL: postgres.url } })))) as [
      typeof a,
      typeof a,
    ];
  });
  afterAll(async () => {
    await Promise.all([a.stop(), b.stop()]);
    await postgres.stop();
  });

  const get = async (node: typeof a, path: string) => (await fetch(`${node.url}/api/${path}`)).json();
  const viewOf = (client: Client) =>
    client.log.reduce(
      (view, [event, payload]) => (event === 'view' ? payload : event === 'update' ? applyUpdate(view, payload) : view),
      null as any,
    );

  /** The host is on node A and the guest on node B. */
  async function across(turns: string[], clock: Partial<ClockRules> = {}) {
    const rules = writePreset(preset(turns, 'Arabia Arena Nomad', { clock: { ...DEFAULT_CLOCK, ...clock } }));
    const { draftId } = await post(`${a.url}/api/draft/new`, { preset: rules });
    const [host, guest] = [ownClient(a.url, { draftId }), ownClient(b.url, { draftId })];
    const { seatToken } = await host.ask('claim', { side: 'host', name: 'Red' });
    await guest.ask('claim', { side: 'guest', name: 'Blue' });
    for (const client of [host, guest]) await client.ask('ready');
    return { draftId, host, guest, seatToken };
  }

  test('captains on different nodes play at full speed, each masked for the other, and both lobbies know', async () => {
    const lobby = oldClient(b.url, '', { query: { lobby: 'true' } });
    await lobby.ask('spectate_drafts');
    const { draftId, host, guest } = await across(['host pick hidden', 'guest pick', 'host pick', 'none reveal-all']);
    expect(await host.ask('choose', { turn: 0, option: 'Arena' })).toEqual({ ok: true });
    expect(await guest.ask('choose', { turn: 1, option: 'Nomad' })).toEqual({ ok: true });
    expect(viewOf(guest).events.map(({ type }: any) => type)).toEqual(['masked', 'choice']);
    expect((await host.ask('choose', { turn: 2, option: 'Nomad' })).refusal).toBe('picked-globally');
    await expect.poll(() => get(a, 'connections'), SLOWLY).toEqual({ connections: 3 });
    await host.ask('choose', { turn: 2, option: 'Arabia' });
    expect(await lobby.nth('draft_finished')).toMatchObject({ draftId });
    expect(lobby.all('draft_finished')).toHaveLength(1);
    await expect.poll(() => viewOf(guest).phase, SLOWLY).toBe('finished');
  });

  test('a draft that is wholly on one node is live in the other’s lobby', async () => {
    const { draftId } = await post(`${a.url}/api/draft/new`, { preset: writePreset(preset(['host pick'])) });
    const [host, guest] = [ownClient(a.url, { draftId }), ownClient(a.url, { draftId })];
    await Promise.all([
      host.ask('claim', { side: 'host', name: 'Red' }),
      guest.ask('claim', { side: 'guest', name: 'Blue' }),
    ]);
    const isListed = async () => (await get(b, 'recentdrafts')).some((entry: any) => entry.draftId === draftId);
    await expect.poll(isListed, SLOWLY).toBe(true);
    host.socket.disconnect();
    await expect.poll(isListed, SLOWLY).toBe(false);
  });

  test('a captain is present until their last connection on any node goes', async () => {
    const { draftId, host, guest, seatToken } = await across(['host pick', 'host pick']);
    const phone = ownClient(b.url, { draftId, seatToken });
    await phone.nth('view');
    const { seq } = viewOf(phone);
    host.socket.disconnect();
    await expect
      .poll(() => viewOf(guest), SLOWLY)
      .toMatchObject({ seq: seq + 1, phase: 'running', seats: { host: { present: true } } });
    phone.socket.disconnect();
    await expect
      .poll(() => viewOf(guest), SLOWLY)
      .toMatchObject({ phase: 'paused', seats: { host: { present: false } } });
  });

  test('time-outs and server turns happen exactly once', async () => {
    const { draftId, host, guest } = await across(['host pick parallel', 'guest pick', 'none ban'], { turnSeconds: 5 });
    const overlays = [a, b].map(({ url }) => oldClient(url, draftId));
    for (const overlay of overlays) await overlay.nth('disconnect');
    expect(overlays.map((overlay) => overlay.all('playerEvent').length)).toEqual([3, 3]);
    expect(viewOf(host).events.map(({ method }: any) => method)).toEqual(['timeout', 'timeout', 'server']);
    expect(viewOf(guest).events).toEqual(viewOf(host).events);
  });

  test('while the database is away a choice is refused clearly, the clock costs nobody their turn, and then all goes on', async () => {
    const { host, guest } = await across(['host pick', 'guest pick'], { turnSeconds: 5 });
    await postgres.crash();
    expect(await host.ask('choose', { turn: 0, option: 'Arena' })).toMatchObject({
      refusal: 'not-stored',
      message: expect.stringContaining('could not save'),
    });
    await sleep(8000);
    await postgres.start();
    await expect.poll(() => viewOf(guest).notes.at(-1).type, SLOWLY).toBe('outage');
    expect(await host.ask('choose', { turn: 0, option: 'Arena' })).toEqual({ ok: true });
    expect(await guest.ask('choose', { turn: 1, option: 'Nomad' })).toEqual({ ok: true });
  });

  test('when a node dies, the other finds its captain gone and gives the time back', async () => {
    const { guest } = await across(['host pick'], { turnSeconds: 5 });
    await a.kill('SIGKILL');
    await expect.poll(() => viewOf(guest).phase, SLOWLY).toBe('paused');
    expect([viewOf(guest).events, viewOf(guest).clock.leftMs > 0]).toEqual([[], true]);
    await a.relaunch();
  });

  test('on SIGTERM a node records that its captains have gone, tells old clients of no ending, and exits with 0', async () => {
    const { draftId, guest } = await across(['host pick']);
    const overlay = oldClient(a.url, draftId);
    await overlay.nth('draft_state');
    expect(await a.kill('SIGTERM')).toBe(0);
    expect(await overlay.nth('disconnect')).toBe('transport close');
    expect(await get(b, `v1/drafts/${draftId}`)).toMatchObject({
      phase: 'paused',
      notes: [{ type: 'claimed' }, { type: 'claimed' }],
    });
    await expect.poll(() => viewOf(guest).seats.host.present, SLOWLY).toBe(false);
  });
});
