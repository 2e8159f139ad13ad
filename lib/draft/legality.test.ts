import { describe, expect, test } from 'vitest';
import { messages } from '@/messages/en';
import { holdings } from './holdings';
import { judge } from './legality';
import { codesOf, REFUSALS } from './refusal';
import { pool, preset, Table } from './testing/table';

describe('what an earlier choice blocks', () => {
  test.each([
    ['host pick global', 'host guest none', 'host guest none'],
    ['host ban global', 'host guest none', 'host guest none'],
    ['none pick global', 'host guest none', 'host guest none'],
    ['none ban global', 'host guest none', 'host guest none'],
    ['host pick exclusive', 'host', 'guest'],
    ['host pick nonexclusive', '', ''],
    ['host ban exclusive', 'guest', 'host'],
    ['host ban nonexclusive', 'guest', ''],
    ['none pick exclusive', 'none', ''],
    ['none pick nonexclusive', '', ''],
    ['none ban exclusive', '', ''],
    ['none ban nonexclusive', 'host guest', ''],
  ])('%s blocks picks for [%s] and bans by [%s]', (earlier, picks, bans) => {
    const table = Table.started(preset([earlier, 'host pick'])).play(
      earlier.startsWith('none') ? 'server a' : 'host a',
    );
    const blockedFor = (action: 'pick' | 'ban') =>
      (['host', 'guest', 'none'] as const).filter((owner) => judge(table.view('spectator'), { owner, action })('a'));
    expect([blockedFor('pick').join(' '), blockedFor('ban').join(' ')]).toEqual([picks, bans]);
  });

  test('a choice made for the opponent counts as theirs', () => {
    const table = Table.started(preset(['host pick exclusive by:guest', 'guest pick', 'host pick'])).play('guest a');
    expect([table.legal(1), table.legal(2)]).toEqual([
      ['a', 'b', 'c', 'd'],
      ['b', 'c', 'd'],
    ]);
  });
});

describe('refusals', () => {
  test.each([
    ['VLD_100', ['host ban global', 'guest pick'], ['host a']],
    ['VLD_100', ['host ban global', 'guest ban'], ['host a']],
    ['VLD_101', ['host ban exclusive', 'guest pick'], ['host a']],
    ['VLD_102', ['guest pick exclusive', 'guest pick'], ['guest a']],
    ['VLD_103', ['host pick global', 'guest pick'], ['host a']],
    ['VLD_200', ['guest ban exclusive', 'guest ban'], ['guest a']],
    ['VLD_300', ['host pick', 'guest snipe'], ['host b']],
    ['VLD_301', ['host pick', 'host pick', 'guest snipe', 'guest snipe'], ['host a', 'host b', 'guest a']],
  ])('give %s as the reason after %j', (reason, turns, moves) => {
    const refusal = Table.started(preset(turns))
      .play(...moves)
      .choose('guest', 'a');
    expect(codesOf(refusal as any)).toEqual({ code: 'VLD_010', reason });
  });

  test.each(['HIDDEN_PICK', 'SKIPPED', 'A', '', '__proto__'])('%j is no option', (id) => {
    const table = Table.started(preset(['host pick hidden', 'guest snipe', 'none reveal-all'])).play('host a');
    expect(table.choose('guest', id)).toBe('unknown-option');
  });

  test('each has a sentence', () => {
    expect(Object.keys(messages.draft.refusals).sort()).toEqual([...REFUSALS].sort());
  });
});

describe('snipes and steals', () => {
  test('a snipe removes one copy, the earlier', () => {
    const turns = ['host pick nonexclusive', 'host pick nonexclusive', 'guest snipe', 'guest snipe'];
    const table = Table.started(preset(turns)).play('host a', 'host a', 'guest a');
    expect(holdings(table.view('spectator')).map((copy) => copy.lostTo)).toEqual(['snipe', null]);
    expect(table.legal()).toEqual(['a']);
  });

  test('a ban does not protect a pick', () => {
    const turns = ['host pick nonexclusive', 'host ban global', 'guest snipe'];
    expect(Table.started(preset(turns)).play('host a', 'host a').legal()).toEqual(['a']);
  });

  test('a stolen option can be stolen back', () => {
    const table = Table.started(preset(['host pick', 'guest steal', 'host steal'])).play('host a', 'guest a', 'host a');
    expect(holdings(table.view('spectator')).filter((copy) => !copy.lostTo)).toEqual([
      { side: 'host', option: 'a', turn: 2, lostTo: null },
    ]);
  });

  test('a pick for nobody, or one that is masked, is no target', () => {
    const turns = ['none pick', 'host pick hidden', 'host pick', 'guest snipe', 'none reveal-all'];
    expect(Table.started(preset(turns)).play('server a', 'host b', 'host c').legal()).toEqual(['c']);
  });
});

describe('categories, limits and pools', () => {
  const options = 'a:land b:land c:land d:water';
  const any = 'in:land in:water';

  test('a turn offers only its categories', () => {
    const table = Table.started(preset(['host pick in:water', 'guest pick in:land'], options));
    expect([table.legal(), table.choose('host', 'a')]).toEqual([['d'], 'not-offered']);
  });

  test('a pick limit counts both sides together, stops bans too, and ends with a reset', () => {
    const turns = [`host pick ${any}`, `guest ban ${any}`, 'none reset-limits', `guest pick ${any}`];
    const table = Table.started(preset(turns, options, { limits: [{ action: 'pick', category: 'land', max: 1 }] }));
    expect(table.play('host a').choose('guest', 'b')).toBe('pick-limit');
    expect(table.play('guest d', 'server').legal()).toEqual(['b', 'c']);
  });

  test('a ban limit of 0 blocks bans from the start, but no pick', () => {
    const limits = [{ action: 'ban' as const, category: 'land', max: 0 }];
    const table = Table.started(preset([`host ban ${any}`, `guest pick ${any}`], options, { limits }));
    expect([table.choose('host', 'a'), table.legal(1)]).toEqual(['ban-limit', ['a', 'b', 'c', 'd']]);
  });

  test('a turn offers only its own pool', () => {
    const pools = [pool('arabia arena'), pool('franks huns', 'civs')];
    const table = Table.started(preset(['host pick', 'guest pick pool:civs'], '', { pools })).play('host arena');
    expect([table.legal(), table.choose('guest', 'arabia')]).toEqual([['franks', 'huns'], 'not-offered']);
  });
});
