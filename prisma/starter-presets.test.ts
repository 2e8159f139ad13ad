import { expect, test } from 'vitest';
import { checkPreset } from '@/lib/preset/check-preset';
import { STARTER_PRESETS } from './starter-presets';

test.each(Object.entries(STARTER_PRESETS))('%s passes every check as it is', (_, preset) => {
  expect(checkPreset(preset)).toEqual({ ok: true, preset, warnings: [] });
});

test('the best of 5 leaves exactly one map for its decider', () => {
  const { pools, turns } = STARTER_PRESETS.bo5_maps!;
  expect(pools[0]!.options).toHaveLength(turns.length);
});
