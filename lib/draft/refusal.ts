/** Why an option is not legal, with the precise code that Captains Mode had for it until 2020, where it had one. */
const OBSTACLES = {
  'unknown-option': null,
  'not-offered': null,
  'pick-limit': null,
  'ban-limit': null,
  'banned-globally': 'VLD_100',
  'banned-by-opponent': 'VLD_101',
  'banned-for-captains': null,
  'own-exclusive-pick': 'VLD_102',
  'picked-globally': 'VLD_103',
  'own-exclusive-ban': 'VLD_200',
  'opponent-exclusive-pick': null,
  'never-held': 'VLD_300',
  'no-longer-held': 'VLD_301',
} as const;

const OTHER_REFUSALS = {
  'not-ready': 'VLD_000',
  held: 'VLD_000',
  finished: 'VLD_000',
  'not-your-turn': 'VLD_001',
  'not-seated': 'VLD_001',
  'wrong-action': 'VLD_002',
  'seat-taken': null,
  'already-seated': null,
  'bad-invitation': null,
  'used-invitation': null,
  'bad-token': null,
  'names-fixed': null,
  'not-referee': null,
  'not-started': null,
  'no-clock': null,
  'moved-on': null,
  'nothing-to-undo': null,
  'confirm-undo': null,
  'no-such-draft': null,
  'bad-message': null,
  'log-full': null,
  'not-stored': null,
} as const;

export type Obstacle = keyof typeof OBSTACLES;

/** Each has a sentence in `messages/`. */
export type Refusal = Obstacle | keyof typeof OTHER_REFUSALS;

export const REFUSALS = Object.keys({ ...OBSTACLES, ...OTHER_REFUSALS }) as Refusal[];

export interface RefusalCodes {
  /** Captains Mode's validation code. */
  code?: string;
  /** For `VLD_010`, its precise older code. */
  reason?: string;
}

export function codesOf(refusal: Refusal): RefusalCodes {
  if (isObstacle(refusal)) return { code: 'VLD_010', reason: OBSTACLES[refusal] ?? undefined };
  return { code: OTHER_REFUSALS[refusal] ?? undefined };
}

function isObstacle(refusal: Refusal): refusal is Obstacle {
  return refusal in OBSTACLES;
}
