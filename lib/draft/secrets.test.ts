import { expect, test } from 'vitest';
import { holdings } from './holdings';
import { preset, Table } from './testing/table';

const seenByAll = (table: Table) => [table.seen('host'), table.seen('guest'), table.seen('spectator')].join(' / ');
const blindPicks = preset(['host pick hidden parallel', 'guest pick hidden', 'none reveal-all']);

test('both sides may make the same hidden global pick, and both keep it', () => {
  const table = Table.started(blindPicks).play('guest a', 'host a');
  expect(seenByAll(table)).toBe('?,a / a,? / ?,?');
  expect(holdings(table.play('server').view('spectator')).map((copy) => copy.side)).toEqual(['guest', 'host']);
});

test('aoe2cm 179c4b1: a hidden pick made for the opponent is seen by whoever made it', () => {
  const table = Table.started(preset(['guest pick hidden by:host', 'none reveal-all'])).play('host a');
  expect(seenByAll(table)).toBe('a / ? / ?');
});

test('a hidden draw by the server is seen by its owner', () => {
  const table = Table.started(preset(['guest pick hidden by:none', 'none reveal-all'])).play('server b');
  expect(seenByAll(table)).toBe('? / b / ?');
});

test('aoe2cm ecd4dec: in a pair, hiding follows the turn and not the order of arrival', () => {
  const table = Table.started(preset(['host pick hidden parallel', 'guest pick', 'none reveal-all']));
  expect(seenByAll(table.play('guest a', 'host b'))).toBe('a,b / a,? / a,?');
});

test('a masked choice says nothing but its turn and time', () => {
  const table = Table.started(blindPicks).wait(500).play('host RANDOM');
  expect(table.view('guest').events).toEqual([{ type: 'masked', turn: 0, offset: 500 }]);
});

test.each([
  ['reveal-picks', 'b,?,?,?'],
  ['reveal-bans', '?,?,?,c'],
  ['reveal-snipes', '?,a,?,?'],
  ['reveal-all', 'b,a,d,c'],
])('%s uncovers %s', (reveal, expected) => {
  const hidden = ['pick', 'snipe', 'steal', 'ban'].map((action) => `host ${action} hidden`);
  const table = Table.started(preset(['guest pick', 'guest pick', ...hidden, `none ${reveal}`, 'none reveal-all']));
  table.play('guest a', 'guest d', 'host b', 'host a', 'host d', 'host c', 'server');
  expect(table.seen('spectator').slice(2, 6).join()).toBe(expected);
});

test('B9: a steal is uncovered once picks and snipes both are', () => {
  const table = Table.started(preset(['host pick', 'guest steal hidden', 'none reveal-snipes', 'none reveal-picks']));
  expect(table.play('host a', 'guest a', 'server').seen('host')[1]).toBe('?');
  expect(table.play('server').seen('host')[1]).toBe('a');
});

test('B6: the server draws on its owner’s view, and on the audience’s for nobody', () => {
  const turns = ['host pick hidden', 'guest pick hidden', 'host pick by:none', 'guest pick by:none', 'none pick'];
  const table = Table.started(preset([...turns, 'none reveal-all'], 'a b c')).play('host a', 'guest b');
  expect([2, 3, 4].map((turn) => table.legal(turn).join())).toEqual(['b,c', 'a,c', 'a,b,c']);
});

test('B2: whoever takes a vacated seat neither sees its hidden choices nor is bound by them', () => {
  const table = Table.started(preset(['host pick hidden', 'host pick hidden', 'none reveal-all'])).play('host a');
  table.leave('host');
  table.claim('host', 'stranger');
  expect([table.readyUp().seen('host'), table.legal()]).toEqual([['?'], ['a', 'b', 'c', 'd']]);
  expect(table.play('host b', 'server').seen('spectator')).toEqual(['a', 'b', 'reveal-all']);
});

test('a view holds neither the seed nor any hash', () => {
  const table = new Table(blindPicks, { seed: 'secret', invitations: { host: 'secret 1', guest: 'secret 2' } });
  expect(table.claim('host', 'secret 3', 'secret 1')).toBe('ok');
  expect(JSON.stringify(table.view('host'))).not.toContain('secret');
});
