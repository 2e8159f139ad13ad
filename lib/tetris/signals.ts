/** The trigger variables through which the script and the triggers talk. An id is a place in this list. */
export const VARIABLES = ['Score', 'Level', 'Lines', 'Seed', 'Key', 'Cue'] as const;
export type VariableName = (typeof VARIABLES)[number];

/** The script leaves at most one cue a tick in the variable `Cue`, and a trigger plays its sound. */
export const CUES = ['start', 'move', 'lock', 'hold', 'refusal', 'fourRows', 'gameOver'] as const;
export type Cue = (typeof CUES)[number];

/** The functions that triggers call. */
export const ENTRY_POINTS = { setUp: 'tetSetUp', tick: 'tetTick' } as const;

/** Keys, cues and pieces are numbered from 1, which leaves 0 for none. */
export function codeOf<Name>(names: readonly Name[], name: Name): number {
  return names.indexOf(name) + 1;
}
