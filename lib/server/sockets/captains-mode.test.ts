import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { writePreset } from '@/lib/captains-mode/write-preset';
import { preset } from '@/lib/draft/testing/table';
import { startSite } from '../testing/site-process';
import { act, oldCaptains, oldClient, post } from './testing/clients';

let site: Awaited<ReturnType<typeof startSite>>;
beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.stop());

const OPTIONS = 'Arabia Arena Islands Nomad';
const twoPicks = writePreset(preset(['host pick', 'guest pick'], OPTIONS));
const blind = writePreset(preset(['host pick hidden parallel', 'guest pick hidden', 'none reveal-all'], OPTIONS));

const create = async (preset: object, more = {}) =>
  (await post(`${site.url}/api/draft/new`, { preset, ...more })).draftId;
const getDraft = (id: string) => fetch(`${site.url}/api/draft/${id}`);
const withoutTicks = (log: [string, any][]) =>
  log.filter(([name, payload]) => name !== 'countdown' || !payload.display);

describe('a draft', () => {
  test('is masked for each role, revealed, stored and ended by a disconnect', async () => {
    const id = await create(blind);
    expect(id).toMatch(/^[A-Za-z]{5}$/);
    const overlay = oldClient(site.url, id, { transports: ['polling'] });
    expect(await overlay.nth('draft_state')).toMatchObject({
      yourPlayerType: 'SPEC',
      nameHost: '…',
      nextAction: 0,
      preset: blind,
    });

    const { host, guest } = await oldCaptains(site.url, id);
    await guest.ask('act', act('GUEST', 'pick', 'Nomad'));
    expect((await getDraft(id)).status).toBe(404);
    await host.ask('act', { ...act('HOST', 'pick', 'Arena'), isRandomlyChosen: true, offset: 0 });
    expect(await overlay.nth('disconnect')).toBe('io server disconnect');

    const chosen = (events: any[]) => events.map((event) => event.chosenOptionId);
    expect([host, guest, overlay].map((client) => chosen(client.all('playerEvent')))).toEqual([
      ['HIDDEN_PICK', 'Arena'],
      ['Nomad', 'HIDDEN_PICK'],
      ['HIDDEN_PICK', 'HIDDEN_PICK'],
    ]);
    const [reveal] = overlay.all('adminEvent');
    expect(reveal).toMatchObject(blind.turns[2]!);
    expect(chosen(reveal.events)).toEqual(['Nomad', 'Arena']);
    expect(
      withoutTicks(overlay.log)
        .map(([name]) => name)
        .join(' '),
    ).toBe(
      'draft_state player_set_role player_set_role player_ready player_ready playerEvent playerEvent countdown adminEvent countdown disconnect',
    );

    const stored = await (await getDraft(id)).json();
    expect(stored).toMatchObject({
      nameHost: 'Red',
      nameGuest: 'Blue',
      hostConnected: false,
      hostReady: true,
      nextAction: 3,
    });
    expect(stored.events).toEqual([
      ...reveal.events,
      { player: 'NONE', action: 'REVEAL_ALL', offset: expect.any(Number) },
    ]);
    expect(stored.events[1].isRandomlyChosen).toBe(false);
    const late = oldClient(site.url, id);
    await late.nth('disconnect');
    expect(late.log[0]).toEqual(['replay', stored]);
  });

  test('answers an act with the event, then the ack, then the clock’s reset, and counts down from 30', async () => {
    const { host } = await oldCaptains(site.url, await create(twoPicks));
    expect([await host.nth('countdown', 1), await host.nth('countdown', 2)]).toEqual([
      { value: 30, display: true },
      { value: 29, display: true },
    ]);
    host.log.length = 0;
    await host.ask('act', act('HOST', 'pick', 'random'));
    await vi.waitFor(() => expect(withoutTicks(host.log)).toHaveLength(3), 20_000);
    expect(withoutTicks(host.log)).toEqual([
      [
        'playerEvent',
        expect.objectContaining({ isRandomlyChosen: true, chosenOptionId: expect.toBeOneOf(OPTIONS.split(' ')) }),
      ],
      ['ack act', { status: 'ok', validationErrors: [] }],
      ['countdown', { value: 0, display: false }],
    ]);
  });

  test('that is private is unguessable, keeps its sockets at the end and is served to nobody', async () => {
    const id = await create(writePreset(preset(['host pick'], OPTIONS)), { private: true });
    expect(id).toMatch(/^_[A-Za-z]{22}$/);
    const { host } = await oldCaptains(site.url, id);
    await host.ask('act', act('HOST', 'pick', 'Arena'));
    expect(await host.ask('act', act('HOST', 'pick', 'Nomad'))).toEqual({
      status: 'error',
      validationErrors: ['VLD_000'],
      message: 'The draft is over.',
    });
    expect((await getDraft(id)).status).toBe(404);
    expect(await oldClient(site.url, id).nth('message')).toBe('This draft does not exist.');
  });

  test('that is unknown gets the exact message and a disconnect', async () => {
    const client = oldClient(site.url, 'nope!');
    await client.nth('disconnect');
    expect(client.log).toEqual([
      ['message', 'This draft does not exist.'],
      ['disconnect', 'io server disconnect'],
    ]);
  });

  test('B12: keeps a preset’s id only with that preset’s rules', async () => {
    const { presetId } = await post(`${site.url}/api/preset/new`, { preset: twoPicks });
    const idIn = async (preset: object) =>
      (await oldClient(site.url, await create(preset)).nth('draft_state')).preset.presetId;
    expect(await idIn(await (await fetch(`${site.url}/api/preset/${presetId}`)).json())).toBe(presetId);
    expect(await idIn({ ...blind, presetId })).toBeUndefined();
  });
});

describe('seats', () => {
  test('a taken seat is refused, and fixed names stay', async () => {
    const id = await create(twoPicks, { participants: { host: 'Lions', guest: 'Eagles' } });
    const { host } = await oldCaptains(site.url, id);
    await host.ask('set_name', { name: 'Other' });
    const state = await oldClient(site.url, id).ask('set_role', { role: 'HOST', name: 'Thief' });
    expect(state).toMatchObject({ yourPlayerType: 'SPEC', nameHost: 'Lions', nameGuest: 'Eagles', fixedNames: true });
    expect(state).not.toHaveProperty('seatToken');
  });

  test('a rename is broadcast', async () => {
    const { host, guest } = await oldCaptains(site.url, await create(twoPicks));
    await host.ask('set_name', { name: ' Red\nTeam ' });
    expect(await guest.nth('player_set_name')).toEqual({ name: 'Red Team', playerType: 'HOST' });
  });

  test('B2, B4: a departure is announced and stops the draft; only the token brings back hidden choices', async () => {
    const id = await create(blind);
    const { host, guest, tokens } = await oldCaptains(site.url, id);
    await host.ask('act', act('HOST', 'pick', 'Arena'));
    host.socket.disconnect();
    expect(await guest.nth('player_left')).toEqual({ playerType: 'HOST' });
    expect((await guest.ask('act', act('GUEST', 'pick', 'Nomad'))).validationErrors).toEqual(['VLD_000']);

    const returning = oldClient(site.url, id);
    const resumed = await returning.ask('set_role', { role: 'HOST', name: 'Red', seatToken: tokens.host });
    expect(resumed.events[0].chosenOptionId).toBe('Arena');
    returning.socket.disconnect();
    await guest.nth('player_left', 2);

    const taken = await oldClient(site.url, id).ask('set_role', { role: 'HOST', name: 'Thief' });
    expect(taken).toMatchObject({ yourPlayerType: 'HOST', events: [{ chosenOptionId: 'HIDDEN_PICK' }] });
  });

  test('aoe2cm 8f39aad: neither a spectator nor the other captain can act or say ready for a seat', async () => {
    const id = await create(twoPicks);
    const { guest } = await oldCaptains(site.url, id);
    const spectator = oldClient(site.url, id);
    expect((await spectator.ask('ready')).yourPlayerType).toBe('SPEC');
    for (const client of [spectator, guest]) {
      expect(await client.ask('act', act('HOST', 'pick', 'Arena'))).toMatchObject({
        status: 'error',
        validationErrors: ['VLD_001'],
      });
      expect(client.all('message')).toHaveLength(1);
    }
    expect([spectator.all('player_ready'), spectator.all('playerEvent')]).toEqual([[], []]);
  });

  test('B8: in a pair, nobody can borrow the other turn’s action', async () => {
    const { guest } = await oldCaptains(
      site.url,
      await create(writePreset(preset(['host pick parallel', 'guest ban'], OPTIONS))),
    );
    expect(await guest.ask('act', act('GUEST', 'pick', 'Arena'))).toEqual({
      status: 'error',
      validationErrors: ['VLD_002'],
      message: 'This turn asks for another kind of choice.',
    });
  });
});

describe('bad input', () => {
  test('aoe2cm #157, B1: on a socket is answered, and the draft plays on', async () => {
    const { host } = await oldCaptains(site.url, await create(twoPicks));
    for (const event of ['set_role', 'set_name', 'ready', 'act', 'join_draft', 'player_ready']) {
      host.socket.emit(event);
      for (const payload of [null, 7, [], { name: null, role: 'HOST' }]) host.socket.emit(event, payload);
    }
    expect((await host.ask('act', act('HOST', 'eat', 'Arena'))).message).toContain('actionType');
    expect((await host.ask('act', act('HOST', 'pick', 'x'.repeat(20_000)))).message).toContain('the limit is 16384');
    await host.ask('set_name', { name: 'x'.repeat(101) });
    expect(host.all('message').at(-1)).toContain('has 101 characters; the limit is 100');
    expect((await host.ask('act', act('HOST', 'pick', 'Arena'))).status).toBe('ok');
  });

  test('in an address is refused, and so is a WebSocket at the wrong path', async () => {
    for (const path of ['/draft/%E0%A4', '/api/draft/%E0%A4']) expect((await fetch(site.url + path)).status).toBe(400);
    const lost = oldClient(site.url, 'AbCdE', { path: '/elsewhere', timeout: 50_000 });
    const error = await new Promise<Error>((resolve) => lost.socket.on('connect_error', resolve));
    expect(error.message).toBe('websocket error');
  });

  test('to the route is named', async () => {
    const refusal = (body: unknown) => post(`${site.url}/api/draft/new`, body);
    expect(await refusal({})).toMatchObject({ status: 'error', validationErrors: ['VLD_900'] });
    expect(await refusal({ preset: twoPicks, participants: { host: 7 } })).toEqual({
      status: 'error',
      message: expect.stringContaining('participants.host'),
    });
  });
});

test('any origin may count the connections and poll', async () => {
  await oldClient(site.url, await create(twoPicks)).nth('draft_state');
  const count = async () => (await fetch(`${site.url}/api/connections`)).json();
  await vi.waitFor(async () => expect(await count()).toEqual({ connections: 1 }), 40_000);
  for (const path of ['/api/connections', '/api/draft/none', '/socket.io/?EIO=4&transport=polling']) {
    const response = await fetch(site.url + path, { headers: { Origin: 'https://overlay.example' } });
    expect(response.headers.get('access-control-allow-origin')).toBe('*');
  }
});
