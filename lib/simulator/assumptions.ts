/** Engine behaviour that no source confirms for today's game, and that even strict runs take on trust. */
export const ASSUMPTIONS = [
  /** Changing a unit's owner drops it from the selection. */
  'owner-change-deselects',
  /** A trigger that deactivates itself still runs the rest of its effects. */
  'effects-outlive-deactivation',
  /** With collision checks off, xsCreateUnit and xsSetUnitPosition put a unit at once on the exact spot, and it stays. */
  'exact-placement',
  /** xsRemoveUnit takes a unit away at once and leaves nothing. */
  'clean-removal',
  /** Zero hit points kill a unit, which then needs no removing. */
  'zero-hit-points-kill',
  /** xsGetTime equals xsGetGameTime, and is not a second behind. */
  'clocks-agree',
] as const;

export type Assumption = (typeof ASSUMPTIONS)[number];
