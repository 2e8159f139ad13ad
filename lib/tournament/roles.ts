export const APPOINTED_ROLES = ['co-organiser', 'referee', 'caster'] as const;
export type AppointedRole = (typeof APPOINTED_ROLES)[number];
export type StaffRole = 'organiser' | AppointedRole;
export type Role = StaffRole | 'captain' | 'stranger';

/** What someone is to a tournament. Staff may play in it too. */
export interface Access {
  staff: StaffRole | null;
  /** The entrant that they captain. */
  entrantId: string | null;
}

const POWERS = {
  /** Delete the tournament, and appoint or remove co-organisers. */
  own: ['organiser'],
  /** Settings, entrants, seeding, referees and casters, the start. */
  manage: ['organiser', 'co-organiser'],
  /** Results, redrafts and times. */
  referee: ['organiser', 'co-organiser', 'referee'],
  /** Choose the match that the stream follows. */
  feature: ['organiser', 'co-organiser', 'referee', 'caster'],
} as const satisfies Record<string, StaffRole[]>;

export type Power = keyof typeof POWERS;

export function roleOf({ staff, entrantId }: Access): Role {
  return staff ?? (entrantId ? 'captain' : 'stranger');
}

export function may({ staff }: Access, power: Power): boolean {
  return (POWERS[power] as readonly (StaffRole | null)[]).includes(staff);
}

/** A referee who plays does not judge their own match. An organiser may, as there is nobody above to do it. */
export function mayReferee(access: Access, entrantIds: (string | null)[]): boolean {
  const plays = access.entrantId !== null && entrantIds.includes(access.entrantId);
  return may(access, plays ? 'manage' : 'referee');
}

/** A referee who plays could otherwise take an opponent's place. */
export function mayMakeLinks(access: Access): boolean {
  return may(access, access.entrantId ? 'manage' : 'referee');
}
