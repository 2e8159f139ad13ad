/**
 * Engine behaviour that no source confirms for today's game, and that even strict runs take on trust. A run may switch
 * one off. Each comment gives the behaviour, and then what happens without it.
 */
export const ASSUMPTIONS = [
  /** Custom victory with no goal never ends the game. Player 1 wins after one tick, and triggers stop. */
  'no-automatic-victory',
  /** Functions defined in a script-call box are compiled. No XS runs. */
  'embedded-script',
  /** XS has the unit functions of February 2026. No XS runs if the script names one. */
  'unit-functions',
  /** With collision checks off, XS puts a unit on the exact spot. It goes to the middle of the tile. */
  'exact-placement',
  /** xsRemoveUnit takes a unit away at once. The unit stays. */
  'clean-removal',
  /** Zero hit points kill a unit. The unit stays. */
  'zero-hit-points-kill',
  /** Replace Object keeps the unit's id. The unit gets a new one. */
  'replace-keeps-id',
  /** A unit whose speed is set to 0 cannot be ordered away. It goes where it is sent. */
  'zero-speed-holds',
  /** A flame can be killed. It burns on. */
  'flames-go-out',
  /** Changing a unit's owner drops it from the selection. It stays selected. */
  'owner-change-deselects',
  /** A unit whose corpse is set to -1 leaves none. It leaves one. */
  'no-corpses',
  /** A hawk dies in a blast. It vanishes, and there is no death to see. */
  'hawks-explode',
  /** A unit whose selection sound is unset is selected in silence. The sound plays. */
  'silent-selection',
] as const;

export type Assumption = (typeof ASSUMPTIONS)[number];
