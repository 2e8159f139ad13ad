import { expect, test } from 'vitest';
import { presetKinds } from '@/lib/library/preset-kind';
import { checkPreset } from '@/lib/preset/check-preset';
import { STARTER_NOTES, STARTER_PRESETS } from './starter-presets';

test.each(Object.entries(STARTER_PRESETS))('%s passes every check as it is', (_, preset) => {
  expect(checkPreset(preset)).toEqual({ ok: true, preset, warnings: [] });
});

test('the best of 5 leaves exactly one map for its decider', () => {
  const { pools, turns } = STARTER_PRESETS.bo5_maps!;
  expect(pools[0]!.options).toHaveLength(turns.length);
});

test.each([1, 3, 5, 7])('a best of %i has a civilisation draft and a map draft', (games) => {
  const tagged = Object.entries(STARTER_PRESETS).filter(([id]) => STARTER_NOTES[id]!.tags.includes(`bo${games}`));
  expect(new Set(tagged.flatMap(([, preset]) => presetKinds(preset)))).toEqual(new Set(['civilisations', 'maps']));
});

test('the team draft is as long as the longest on record', () => {
  const { turns } = STARTER_PRESETS.bo5_civs_teams!;
  const picks = (side: string) => turns.filter(({ action, owner }) => action === 'pick' && owner === side).length;
  expect([turns.length, picks('host'), picks('guest')]).toEqual([42, 12, 12]);
});
