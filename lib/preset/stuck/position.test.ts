import { expect, test } from 'vitest';
import { pool, preset } from '@/lib/draft/testing/table';
import type { Preset } from '../preset';
import { modelOf } from './model';
import { after, simplify, startOf } from './position';

const BAN_THEN_PICK = ['host ban in:x in:y', 'host pick in:x in:y'];
const limits = ['x', 'y'].map((category) => ({ action: 'pick' as const, category, max: 1 }));

/** How many different positions the first turn can lead to. */
function keysAfterFirstTurn(checked: Preset) {
  const { kinds, steps } = modelOf(checked);
  const start = startOf(kinds, steps);
  const legal = start.groups.filter(({ kind }) => steps[0]!.offers.has(kind));
  return new Set(legal.map((group) => simplify(after(start, steps[0]!, group)).key)).size;
}

test('categories with like limits stand in for one another', () => {
  expect(keysAfterFirstTurn(preset(BAN_THEN_PICK, 'a:x b:y', { limits }))).toBe(1);
});

test('but not if a snipe can reach only one', () => {
  expect(keysAfterFirstTurn(preset([...BAN_THEN_PICK, 'guest snipe in:x'], 'a:x b:y', { limits }))).toBe(2);
});

test('nor if their limits bind another pool, where they differ', () => {
  const turns = [...BAN_THEN_PICK, 'guest pick in:x in:y pool:second'];
  const pools = [pool('a:x b:y'), pool('m:x n:y o:y', 'second')];
  expect(keysAfterFirstTurn(preset(turns, '', { limits, pools }))).toBe(2);
});
