import { expect, test } from 'vitest';
import { decodeCivilisations, encodeCivilisations } from '@/lib/captains-mode/civilisation-mask';
import { readPreset } from '@/lib/captains-mode/read-preset';
import { writeDraft } from '@/lib/captains-mode/write-draft';
import { writePreset } from '@/lib/captains-mode/write-preset';
import { CIVILISATIONS } from '@/lib/catalog/civilisations';
import { keptBy } from './holdings';
import { seededDraw } from './lots';
import { preset, Table } from './testing/table';

// Faults of Captains Mode, by the thread or commit of SiegeEngineers/aoe2cm2 that reports them. Those numbered B were
// found by running it. The ones that need a server or a browser carry the same labels in the tests of those.

const play = (turns: string[], ...moves: string[]) => Table.started(preset(turns)).play(...moves);

test('aoe2cm #147: parallel hidden picks made for each other may be the same', () => {
  const table = play(['guest pick hidden parallel by:host', 'host pick hidden by:guest', 'none reveal-all'], 'host a');
  expect(table.choose('guest', 'a')).toBe('ok');
});

test('aoe2cm 9b80f0c: a hidden global pick does not block the other side’s', () => {
  expect(play(['host pick hidden', 'guest pick hidden', 'none reveal-all'], 'host a').choose('guest', 'a')).toBe('ok');
});

test.each([
  ['host a', 'guest b'],
  ['guest b', 'host a'],
])('aoe2cm 556e6b8: a pair can be taken as %s, then %s', (...moves) => {
  const view = play(['host pick parallel', 'guest pick'], ...moves).view('spectator');
  expect([view.phase, keptBy(view, 'host'), keptBy(view, 'guest')]).toEqual(['finished', ['a'], ['b']]);
});

test('aoe2cm #31: a snipe removes exactly one pick', () => {
  const turns = ['host pick', 'host pick', 'host pick', 'guest snipe', 'guest snipe'];
  expect(keptBy(play(turns, 'host a', 'host b', 'host c', 'guest b', 'guest c').view('host'), 'host')).toEqual(['a']);
});

test('aoe2cm 9ba83cf: a ban does not protect a pick from a snipe', () => {
  expect(play(['host pick nonexclusive', 'host ban', 'guest snipe'], 'host a', 'host a').choose('guest', 'a')).toBe(
    'ok',
  );
});

test('aoe2cm 9daaf97: what is banned globally cannot be banned again', () => {
  expect(play(['host ban', 'guest ban'], 'host a').choose('guest', 'a')).toBe('banned-globally');
});

test('aoe2cm 9767834: what is picked globally cannot be banned', () => {
  expect(play(['host pick', 'guest ban'], 'host a').choose('guest', 'a')).toBe('picked-globally');
});

test('aoe2cm #139: a random steal can take back what was stolen', () => {
  const view = play(['guest pick', 'host steal by:none', 'guest steal by:none'], 'guest c').wait(4000).view('host');
  expect([keptBy(view, 'host'), keptBy(view, 'guest')]).toEqual([[], ['c']]);
});

test('aoe2cm 0eeeb15, B7: a draw with nothing left skips the turn', () => {
  expect(
    Table.started(preset(['host pick', 'guest pick'], 'a'))
      .play('host a', 'guest RANDOM')
      .seen('host'),
  ).toEqual(['a', 'SKIPPED']);
});

test('B7: a random snipe always finds the one target among 400 options', () => {
  const options = Array.from({ length: 400 }, (_, n) => `o${n}`).join(' ');
  for (const seed of '0123456789') {
    const table = Table.started(preset(['host pick', 'guest snipe'], options));
    table.draw = seededDraw(seed);
    expect(table.play('host o399', 'guest RANDOM').seen('host')).toEqual(['o399', 'o399']);
  }
});

test('aoe2cm 4ca57cc: a mask of more than 53 civilisations keeps every one', () => {
  const some = CIVILISATIONS.filter(({ id }) => id !== 'Berbers');
  expect([some.length > 54, decodeCivilisations(encodeCivilisations(some))]).toEqual([true, some]);
});

test('B1: a pause that a captain is to carry out is refused with the preset', () => {
  expect(readPreset(writePreset(preset(['host pause', 'host pick']))).ok).toBe(false);
});

test('B8: in a pair with one owner, either executor may go first', () => {
  expect(play(['host pick parallel', 'host pick by:guest'], 'guest b', 'host a').seen('host')).toEqual(['b', 'a']);
});

test('B10: the marker of a hidden pick is no snipe target', () => {
  const table = play(['host pick', 'host pick hidden', 'guest snipe', 'none reveal-all'], 'host a', 'host b');
  expect([table.choose('guest', 'HIDDEN_PICK'), table.legal()]).toEqual(['unknown-option', ['a']]);
});

test.each(['RANDOM', 'random', 'HIDDEN_PICK', 'SKIPPED'])('B14: no option may have the id %s', (id) => {
  expect(readPreset(writePreset(preset(['host pick'], `a ${id}`))).ok).toBe(false);
});

test('B17: masked events keep their offsets, and a stored draft its date and its fixed names', () => {
  const fixedNames = { host: 'Red', guest: 'Blue' };
  const table = Table.started(preset(['host pick hidden', 'none reveal-all']), { fixedNames })
    .wait(700)
    .play('host a');
  expect(writeDraft(table.view('guest')).events).toMatchObject([{ chosenOptionId: 'HIDDEN_PICK', offset: 700 }]);
  expect(writeDraft(table.wait(2000).view('guest'))).toMatchObject({ startTimestamp: 1_000_000, fixedNames: true });
});
