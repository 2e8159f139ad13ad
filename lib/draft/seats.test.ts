import { expect, test } from 'vitest';
import { renameSeat, returnToSeat } from './seats';
import { preset, Table } from './testing/table';

const twoPicks = preset(['host pick hidden', 'guest pick', 'none reveal-all']);
const reserved = () => new Table(twoPicks, { invitations: { host: 'for host', guest: 'for guest' } });

test('a reserved seat needs its own invitation, which works once', () => {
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

test('fixed names survive claiming, renaming and leaving', () => {
  const table = new Table(twoPicks, { fixedNames: { host: 'Red', guest: 'Blue' } });
  table.claim('host');
  expect(table.record(renameSeat(table.draft, 'host', 'Other', table.now))).toBe('names-fixed');
  table.leave('host');
  expect(table.view('spectator').seats.host.name).toBe('Red');
});
