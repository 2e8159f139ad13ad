import { SIDES, type Side } from '@/lib/preset/preset';

const ROLES = [...SIDES, 'referee', 'spectator'] as const;

/** What `?as=` may name. */
export type Role = (typeof ROLES)[number];

/** Captains Mode's display switches, each on when its query parameter is `true`. */
export const SWITCHES = ['flipped', 'smooch', 'simplified', 'enlarged'] as const;
export type Display = Record<(typeof SWITCHES)[number], boolean>;

type Query = Pick<URLSearchParams, 'get'>;

export function readRole(query: Query): Role | undefined {
  return ROLES.find((role) => role === query.get('as')?.toLowerCase());
}

export function sideOf(role: Role | undefined): Side | undefined {
  return SIDES.find((side) => side === role);
}

export function readDisplay(query: Query): Display {
  return Object.fromEntries(SWITCHES.map((name) => [name, query.get(name) === 'true'])) as Display;
}
