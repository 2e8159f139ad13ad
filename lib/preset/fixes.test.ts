import { expect, test } from 'vitest';
import { COMMON_RUNS } from './common-runs';
import { findingsOf, fixFor } from './fixes';
import { blindPair, newTurn } from './new-turn';
import type { Preset, Turn } from './preset';

const options = [...'abcdefgh'].map((id) => ({ id, name: id, category: 'default' }));
const presetOf = (turns: Turn[], rest: Partial<Preset> = {}): Preset => ({
  name: 'Edited',
  pools: [{ id: 'default', name: 'Default', kind: 'list', options }],
  turns,
  limits: [],
  ...rest,
});
const pick = newTurn('guest', 'pick');

function mend(preset: Preset, kind: string) {
  const findings = findingsOf(preset);
  return fixFor(
    preset,
    findings.find((found) => found.kind === kind)!,
    findings,
  );
}

test.each<[string, string, Turn[]]>([
  ['neverRevealed', 'addReveal', blindPair('steal').toSpliced(0, 0, newTurn('host', 'pick'), pick)],
  ['pickDuringHiddenBan', 'revealBefore', [...blindPair('ban'), ...blindPair('pick'), newTurn('none', 'reveal-all')]],
  ['lastTurnParallel', 'unpair', [{ ...pick, parallel: true }]],
  ['pairWithOneExecutor', 'unpair', [{ ...pick, parallel: true }, pick]],
  ['nobodyClosesPair', 'unpair', [{ ...pick, parallel: true }, newTurn('none', 'pause')]],
  ['serverInPair', 'unpair', [{ ...pick, parallel: true }, newTurn('host', 'pick', { executor: 'none' })]],
  ['nobodyTakes', 'giveToHost', [pick, newTurn('none', 'snipe')]],
  ['captainReveals', 'giveToServer', [pick, newTurn('host', 'reveal-all')]],
  ['categoryWithoutOptions', 'dropCategory', [{ ...pick, categories: ['default', 'gone'] }]],
  ['categoryWithoutOptions', 'allowAll', [{ ...pick, categories: ['gone'] }]],
  ['categoryWithoutTurns', 'openCategory', [{ ...pick, categories: [] }]],
  ['idleBan', 'makeGlobal', [newTurn('none', 'ban', { exclusivity: 'exclusive' })]],
  ['nothingToTake', 'revealBefore', [...blindPair('pick'), newTurn('host', 'snipe'), newTurn('none', 'reveal-all')]],
  ['nothingToTake', 'removeTurn', [pick, newTurn('guest', 'snipe')]],
  ['optionsRunOut', 'removeTurn', Array(9).fill(pick)],
])('%s is mended by %s', (finding, remedy, turns) => {
  const fix = mend(presetOf(turns), finding);
  expect(fix?.kind).toBe(remedy);
  expect(findingsOf(fix!.preset)).toEqual([]);
});

test('a reveal is added after the last of several blind turns, and before the picks', () => {
  const fix = mend(presetOf([...blindPair('ban'), ...blindPair('ban'), pick]), 'neverRevealed');
  expect(fix?.preset.turns.map(({ action }) => action).join(' ')).toBe('ban ban ban ban reveal-bans pick');
});

test('only the stray limit is dropped', () => {
  const limits = ['default', 'gone'].map((category) => ({ action: 'pick' as const, category, max: 1 }));
  expect(mend(presetOf([pick], { limits }), 'limitWithoutTurns')?.preset.limits).toEqual([limits[0]]);
});

test('no fix is offered that would not work', () => {
  const turns = [newTurn('host', 'ban', { hidden: true, parallel: true }), pick, newTurn('none', 'reveal-all')];
  expect(mend(presetOf(turns), 'pickDuringHiddenBan')).toBeUndefined();
});

test.each(Object.entries(COMMON_RUNS))('the common run %s needs no fix', (_, run) => {
  expect(findingsOf(presetOf([...COMMON_RUNS.picksAB, ...run]))).toEqual([]);
});
