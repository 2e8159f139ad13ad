/** What the objectives panel shows. The script keeps each in a global of the same name, such as `tetScore`. */
export const FIGURES = [
  'Score',
  'Level',
  'Lines',
  'Seed',
  'Best',
  'Time',
  'BestTime',
  'Garbage',
  'Clear',
  'BackToBack',
  'Combo',
  'Perfect',
] as const;

/** The trigger variables through which the script and the triggers talk. An id is a place in this list. */
export const VARIABLES = [...FIGURES, 'Key', 'Cue', 'News'] as const;

/** In the classic display, the hold box and then the previews: the piece to draw there, or 0 to leave it alone. */
export const BOX_VARIABLES = ['Box0', 'Box1', 'Box2', 'Box3', 'Box4', 'Box5'] as const;

/** The classic display needs more. `script/classic-display.ts` says what they hold. */
export const CLASSIC_VARIABLES = [
  ...VARIABLES,
  'Spot',
  'Content',
  'Facing',
  'ClearedRow',
  'Douse',
  ...BOX_VARIABLES,
] as const;
export type VariableName = (typeof CLASSIC_VARIABLES)[number];

/** The script leaves at most one cue a tick in the variable `Cue`, and a trigger plays its sound. */
export const CUES = ['start', 'move', 'lock', 'hold', 'refusal', 'fourRows', 'gameOver', 'finished'] as const;
export type Cue = (typeof CUES)[number];

/** What became of the announcement in this tick, in the variable `News`. */
export const NEWS = ['ended', 'made'] as const;

/** The kinds of lock that are announced, in the variable `Clear`. Each kind of spin is in the order of its rows. */
export const CLEARS = [
  'single',
  'double',
  'triple',
  'tetris',
  'miniSpin',
  'miniSpinSingle',
  'miniSpinDouble',
  'spin',
  'spinSingle',
  'spinDouble',
  'spinTriple',
] as const;
export type Clear = (typeof CLEARS)[number];

/** The functions that triggers call. The last two exist in the classic display only. */
export const ENTRY_POINTS = {
  setUp: 'tetSetUp',
  tick: 'tetTick',
  takeSpot: 'tetTakeSpot',
  nextClearedRow: 'tetNextClearedRow',
} as const;

/** Keys, cues and pieces are numbered from 1, which leaves 0 for none. */
export function codeOf<Name>(names: readonly Name[], name: Name): number {
  return names.indexOf(name) + 1;
}
