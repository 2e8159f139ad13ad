import type { Action, Exclusivity, Party } from '@/lib/preset/preset';

function invert<Ours extends string, Theirs extends string>(words: Record<Ours, Theirs>): Record<Theirs, Ours> {
  return Object.fromEntries(Object.entries(words).map(([ours, theirs]) => [theirs, ours]));
}

export const TO_OLD_ROLE = { host: 'HOST', guest: 'GUEST', none: 'NONE', spectator: 'SPEC' } as const satisfies Record<
  Party | 'spectator',
  string
>;
export const FROM_OLD_ROLE = { HOST: 'host', GUEST: 'guest', NONE: 'none', SPEC: 'spectator' } as const;
export type OldRole = keyof typeof FROM_OLD_ROLE;

/** As a turn spells them. A choice event spells its action as we do. */
export const TO_OLD_ACTION = {
  pick: 'PICK',
  ban: 'BAN',
  snipe: 'SNIPE',
  steal: 'STEAL',
  'reveal-all': 'REVEAL_ALL',
  'reveal-picks': 'REVEAL_PICKS',
  'reveal-bans': 'REVEAL_BANS',
  'reveal-snipes': 'REVEAL_SNIPES',
  pause: 'PAUSE',
  'reset-limits': 'RESET_CL',
} as const satisfies Record<Action, string>;
export const FROM_OLD_ACTION = invert(TO_OLD_ACTION);
export type OldAction = keyof typeof FROM_OLD_ACTION;

export const TO_OLD_EXCLUSIVITY = {
  global: 'GLOBAL',
  exclusive: 'EXCLUSIVE',
  nonexclusive: 'NONEXCLUSIVE',
} as const satisfies Record<Exclusivity, string>;
export const FROM_OLD_EXCLUSIVITY = invert(TO_OLD_EXCLUSIVITY);
export type OldExclusivity = keyof typeof FROM_OLD_EXCLUSIVITY;
