import { expect, test } from 'vitest';
import { admitHolder, inviteDevice, renameSeat, returnToSeat, sideOfToken } from './seats';
import { preset, Table } from './testing/table';

const twoPicks = preset(['host pick hidden', 'guest pick', 'none reveal-all']);
const reserved = () => new Table(twoPicks, { invitations: { host: 'for host', guest: 'for guest' } });

test('B2: a reserved seat needs its own invitation, which works once', () => {
  const table = reserved();
  expect([table.claim('host', 'x'), table.claim('host', 'x', 'for guest')]).toEqual([
    'bad-invitation',
    'bad-invitation',
  ]);
  expect(table.claim('host', 'captain', 'for host')).toBe('ok');
  table.leave('host');
  expect(table.claim('host', 'creator', 'for host')).toBe('used-invitation');
});

test('a claim that is repeated with the same token succeeds and counts once', () => {
  const table = reserved();
  table.claim('host', 'captain', 'for host');
  table.leave('host');
  expect(table.claim('host', 'captain', 'for host')).toBe('ok');
  expect(table.view('spectator').seats.host).toMatchObject({ claims: 1, present: true });
});

test('an open seat goes to whoever asks while it is free, and that revokes its token', () => {
  const table = Table.started(twoPicks);
  expect(table.claim('host', 'stranger')).toBe('seat-taken');
  table.leave('host');
  expect(table.claim('host', 'stranger')).toBe('ok');
  expect(table.record(returnToSeat(table.draft, 'host', table.now))).toBe('bad-token');
  expect(table.view('spectator').seats.host.claims).toBe(2);
});

test('one token cannot hold both seats', () => {
  const table = new Table(twoPicks);
  expect([table.claim('host', 'same'), table.claim('guest', 'same')]).toEqual(['ok', 'already-seated']);
});

test('a captain who returns with the token still sees their hidden choices', () => {
  const table = Table.started(twoPicks).play('host a');
  table.leave('host');
  table.record(returnToSeat(table.draft, 'host', table.now));
  expect(table.seen('host')).toEqual(['a']);
});

test('aoe2cm #131: fixed names survive claiming, renaming and leaving', () => {
  const table = new Table(twoPicks, { fixedNames: { host: 'Red', guest: 'Blue' } });
  table.claim('host');
  expect(table.record(renameSeat(table.draft, 'host', 'Other', table.now))).toBe('names-fixed');
  table.leave('host');
  expect(table.view('spectator').seats.host.name).toBe('Red');
});

test('a further device joins by a one-use invitation from inside the seat, and sees its hidden choices', () => {
  const table = Table.started(twoPicks).play('host a');
  table.record(inviteDevice(table.draft, 'host', 'first', table.now));
  table.record(inviteDevice(table.draft, 'host', 'second', table.now));
  expect(table.claim('host', 'phone', 'first')).toBe('seat-taken');
  expect([table.claim('host', 'phone', 'second'), table.claim('host', 'thief', 'second')]).toEqual([
    'ok',
    'used-invitation',
  ]);
  expect(table.view('host')).toMatchObject({
    phase: 'running',
    events: [{ option: 'a' }],
    seats: { host: { claims: 1 } },
  });
  expect([sideOfToken(table.draft, 'host'), sideOfToken(table.draft, 'phone')]).toEqual(['host', 'host']);
});

test('a managed seat goes to no link; its holder keeps its secrets, and another holder does not get them', () => {
  const table = new Table(twoPicks, { managed: true });
  expect(table.claim('host')).toBe('bad-invitation');
  const admit = (side: 'host' | 'guest', holder: string, token: string) =>
    table.record(admitHolder(table.draft, side, holder, token, table.now));
  admit('host', 'ann', 'laptop');
  admit('guest', 'bob', 'desktop');
  table.readyUp().play('host a');
  admit('host', 'ann', 'phone');
  expect(table.seen('host')).toEqual(['a']);
  admit('host', 'cat', 'tablet');
  expect([table.seen('host'), sideOfToken(table.draft, 'phone')]).toEqual([['?'], undefined]);
});
