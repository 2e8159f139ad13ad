import { checkPreset } from './check-preset';
import { onPool, removeTurn, runAround } from './edit-turns';
import { newTurn } from './new-turn';
import { isChoiceTurn, type Action, type Preset, type RevealAction, type Turn } from './preset';
import type { Problem, Warning } from './problem';

export type Finding = Problem | Warning;

export interface Fix {
  kind:
    | 'addReveal'
    | 'revealBefore'
    | 'unhide'
    | 'unpair'
    | 'giveToHost'
    | 'giveToServer'
    | 'makeGlobal'
    | 'allowAll'
    | 'dropCategory'
    | 'openCategory'
    | 'dropLimit'
    | 'removeTurn';
  preset: Preset;
}

/** The problems of a preset in the middle of an edit, or its warnings once it has none. */
export function findingsOf(preset: Preset): Finding[] {
  const check = checkPreset(preset);
  return check.ok ? check.warnings : check.problems;
}

/** The first remedy that is seen to work: it leaves fewer findings of this kind, and no more problems than before. */
export function fixFor(preset: Preset, finding: Finding, findings: Finding[]): Fix | undefined {
  const alike = (list: Finding[]): number => list.filter(({ kind }) => kind === finding.kind).length;
  const problems = (list: Finding[]): number => list.filter((found) => 'code' in found).length;
  const index = finding.turn;
  const remedies = index === undefined ? presetRemedies(preset, finding) : turnRemedies(preset, finding, index);
  return remedies.find((fix) => {
    const after = findingsOf(fix.preset);
    return alike(after) < alike(findings) && problems(after) <= problems(findings);
  });
}

const REVEALS: Partial<Record<Action, RevealAction>> = {
  pick: 'reveal-picks',
  ban: 'reveal-bans',
  snipe: 'reveal-snipes',
};

function turnRemedies(preset: Preset, { kind }: Finding, index: number): Fix[] {
  const { turns, pools } = preset;
  const turn = turns[index];
  if (!turn) return [];
  const fix = (name: Fix['kind'], next: Turn[]): Fix => ({ kind: name, preset: { ...preset, turns: next } });
  const changed = (name: Fix['kind'], change: Partial<Turn>): Fix =>
    fix(name, turns.with(index, { ...turn, ...change }));
  const revealAt = (name: Fix['kind'], at: number, action: RevealAction): Fix =>
    fix(name, turns.toSpliced(runAround(turns, at)[0] ?? at, 0, onPool(preset, newTurn('none', action), turn.poolId)));
  const unpair = changed('unpair', { parallel: false });
  const unpairEarlier = fix(
    'unpair',
    turns.map((other, at) => (at === index - 1 ? { ...other, parallel: false } : other)),
  );
  const pool = pools.find(({ id }) => id === turn.poolId) ?? pools[0];
  const allowAll = changed('allowAll', onPool(preset, turn, pool?.id ?? turn.poolId));
  const remove = fix('removeTurn', removeTurn(turns, index));

  switch (kind) {
    case 'neverRevealed': {
      // Hidden turns of one kind in a row are meant to be blind to each other, so the reveal follows the last.
      const from = runAround(turns, index).at(-1) ?? index;
      const end = turns.findIndex((later, at) => at > from && !(later.hidden && later.action === turn.action));
      const reveal = revealAt('addReveal', end < 0 ? turns.length : end, REVEALS[turn.action] ?? 'reveal-all');
      return [reveal, changed('unhide', { hidden: false })];
    }
    case 'pickDuringHiddenBan':
      return [revealAt('revealBefore', index, 'reveal-bans')];
    case 'overlappingPairs':
    case 'nobodyOpensPair':
    case 'nobodyClosesPair':
    case 'lastTurnParallel':
    case 'pairWithOneExecutor':
    case 'controlInPair':
    case 'serverInPair':
      return [unpair, unpairEarlier];
    case 'nobodyTakes':
      return [changed('giveToHost', { owner: 'host', executor: 'host' })];
    case 'hiddenForNobody':
      return [changed('unhide', { hidden: false })];
    case 'captainReveals':
    case 'captainRunsControl':
      return [changed('giveToServer', { owner: 'none', executor: 'none' })];
    case 'categoryWithoutOptions': {
      const offered = turn.categories.filter((name) => pool?.options.some(({ category }) => category === name));
      return offered.length > 0 ? [changed('dropCategory', { categories: offered }), allowAll] : [allowAll];
    }
    case 'unknownPool':
    case 'poolWithoutCategory':
      return [allowAll];
    case 'idleBan':
      return [changed('makeGlobal', { exclusivity: 'global' })];
    case 'nothingToTake':
      return [revealAt('revealBefore', index, 'reveal-picks'), remove];
    case 'nothingOffered':
      return [allowAll, remove];
    case 'optionsRunOut':
      return [remove];
    default:
      return [];
  }
}

function presetRemedies(preset: Preset, { kind, option }: Finding): Fix[] {
  const { pools, turns, limits } = preset;
  if (kind === 'limitWithoutTurns') {
    const listed = limits.filter(({ category }) => turns.some(({ categories }) => categories.includes(category)));
    return [{ kind: 'dropLimit', preset: { ...preset, limits: listed } }];
  }
  if (kind !== 'categoryWithoutTurns' && kind !== 'poolCategoryWithoutTurns') return [];
  const pool = pools.find(({ options }) => options.some(({ id }) => id === option));
  const category = pool?.options.find(({ id }) => id === option)?.category;
  if (!pool || category === undefined) return [];
  const opened = turns.map((turn) =>
    isChoiceTurn(turn) && turn.poolId === pool.id ? { ...turn, categories: [...turn.categories, category] } : turn,
  );
  return [{ kind: 'openCategory', preset: { ...preset, turns: opened } }];
}
