import { describe, expect, test } from 'vitest';
import { pool, preset } from '@/lib/draft/testing/table';
import { hasSharedData } from '@/lib/testing/shared-data';
import { STARTER_PRESETS } from '@/prisma/starter-presets';
import type { Preset } from '../preset';
import { checkStuck } from './check-stuck';
import { stuckAfter } from './testing/exhaustive';
import { conformancePresets, realPresets } from './testing/shared-presets';

const names = (count: number, category = 'default') =>
  Array.from({ length: count }, (_, index) => `${category}${index}:${category}`).join(' ');
const times = (count: number, ...turns: string[]): string[] => Array(count).fill(turns).flat();

function stopAfter(calls: number) {
  return () => calls-- <= 0;
}

/** "never", "undecided", or the turn that gets stuck once its moves have been replayed. */
function outcome(checked: Preset, effort = 20_000) {
  const verdict = checkStuck(checked, stopAfter(effort));
  if (verdict.stuck !== 'yes') return verdict.stuck;
  expect(stuckAfter(checked, verdict.moves)).toContain(verdict.turn);
  return verdict.turn;
}

const MAP_DRAFT = [...times(3, 'host ban', 'guest ban'), ...times(2, 'host pick', 'guest pick'), 'none pick'];
const BLIND = ['host pick hidden parallel', 'guest pick hidden'];
const OWN_BANS = times(10, 'host ban exclusive', 'guest ban exclusive');
const OWN_PICKS = times(12, 'host pick exclusive', 'guest pick exclusive');

test.each([
  ['eleven maps last to the decider', MAP_DRAFT, names(11), 'never'],
  ['ten maps do not', MAP_DRAFT, names(10), 10],
  ['blind picks can both take the only option', [...BLIND, 'none reveal-all'], 'a', 'never'],
  ['open picks cannot', ['host pick parallel', 'guest pick'], 'a', 0],
  ['a snipe cannot see a hidden pick', ['host pick hidden', 'guest snipe', 'none reveal-all'], 'a b', 1],
  ['unless the sniper made it', ['host pick hidden by:guest', 'guest snipe', 'none reveal-all'], 'a b', 'never'],
  ['a stolen copy can be stolen back', ['host pick', 'guest steal', 'host steal', 'guest snipe'], 'a', 'never'],
  ['but not sniped where it was', ['host pick', 'guest steal', 'guest snipe'], 'a', 2],
  ['a captain waits for the pair to supply a target', ['host snipe parallel', 'guest pick'], 'a', 'never'],
  ['the server does not wait', ['host snipe parallel by:none', 'guest pick'], 'a', 0],
  ['two steals cannot wait for each other', ['host steal parallel', 'guest steal'], 'a', 0],
  ['a wait can be in vain', ['host snipe parallel', 'guest ban'], 'a', 0],
  ['22 options outlast 10 bans and 12 picks a side', [...OWN_BANS, ...OWN_PICKS], names(22), 'never'],
  ['21 do not', [...OWN_BANS, ...OWN_PICKS], names(21), 42],
  ['the longest preset is proved', times(250, 'host pick', 'guest ban'), names(500), 'never'],
  ['and emptied', times(250, 'host pick', 'guest ban'), names(499), 499],
])('%s', (_, turns, options, expected) => {
  expect(outcome(preset(turns, options))).toBe(expected);
});

describe('limits', () => {
  const limited = (turns: string[]) =>
    preset(turns, `${names(5, 'x')} ${names(5, 'y')}`, { limits: [{ action: 'pick', category: 'x', max: 2 }] });
  const picks = ['host pick in:x in:y', 'guest pick in:x in:y'];

  test('close a category that has options left', () => expect(outcome(limited([...picks, 'host ban in:x']))).toBe(2));

  test('open again at a reset', () => {
    expect(outcome(limited([...picks, 'none reset-limits', 'host ban in:x']))).toBe('never');
  });

  test('are settled on many categories alike', () => {
    const categories = [...'abcdefghij'];
    const any = categories.map((category) => `in:${category}`).join(' ');
    const turns = (picks: number) => [...times(10, `host ban ${any}`), ...times(picks, `guest pick ${any}`)];
    const options = categories.map((category) => names(3, category)).join(' ');
    const limits = categories.flatMap((category) => [
      { action: 'ban' as const, category, max: 2 },
      { action: 'pick' as const, category, max: 1 },
    ]);
    expect([10, 11].map((picks) => outcome(preset(turns(picks), options, { limits })))).toEqual(['never', 20]);
  });

  test('can be what keeps a category from running out', () => {
    const turns = [...times(3, 'host ban in:x in:y', 'guest ban in:x in:y'), 'none pick in:x'];
    const options = `${names(3, 'x')} ${names(9, 'y')}`;
    const withLimit = (max: number) => preset(turns, options, { limits: [{ action: 'ban', category: 'x', max }] });
    expect([outcome(withLimit(2)), outcome(withLimit(3))]).toEqual(['never', 6]);
  });
});

test('the turns of another pool are filled in', () => {
  const turns = ['host pick pool:maps', ...OWN_BANS, 'none pause', 'guest pick pool:maps'];
  expect(outcome(preset(turns, '', { pools: [pool(names(50)), pool('m', 'maps')] }))).toBe(22);
});

test('a check that is stopped at any point is undecided, never "never"', () => {
  const stuck = preset(MAP_DRAFT, names(10));
  const outcomes = Array.from({ length: 60 }, (_, effort) => outcome(stuck, effort));
  expect([...new Set(outcomes)]).toEqual(['undecided', 10]);
  expect(checkStuck(stuck, stopAfter(15))).toEqual({ stuck: 'undecided', turn: 10 });
});

test('no starter gets stuck', () => {
  expect(new Set(Object.values(STARTER_PRESETS).map((starter) => outcome(starter)))).toEqual(new Set(['never']));
});

describe.skipIf(!hasSharedData)('outside presets', () => {
  test('no real one gets stuck', () => {
    expect(realPresets().map((real) => outcome(real))).toEqual(Array(8).fill('never'));
  });

  test('every conformance preset is decided', () => {
    const outcomes = conformancePresets().map((recorded) => outcome(recorded));
    expect(outcomes).toHaveLength(300);
    expect(outcomes).not.toContain('undecided');
  });
});
