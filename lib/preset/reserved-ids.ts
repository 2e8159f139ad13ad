/** Sent in place of an option, in any letter case, to ask for a draw. */
export const RANDOM = 'RANDOM';

/** Recorded in place of an option when a turn has no legal one. */
export const SKIPPED = 'SKIPPED';

export function isRandom(id: string): boolean {
  return id.toUpperCase() === RANDOM;
}

/** Also covers Captains Mode's markers for masked choices. */
export function isReserved(id: string): boolean {
  return isRandom(id) || id === SKIPPED || /^HIDDEN(_|$)/.test(id);
}
