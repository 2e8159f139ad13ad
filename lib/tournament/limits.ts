export const MAX_ENTRANTS = 512;
export const MAX_GROUPS = MAX_ENTRANTS / 2;
/** From each group. */
export const MAX_ADVANCE = 64;
export const MAX_TEAM_SIZE = 4;
/** A team's roster, substitutes included. */
export const MAX_MEMBERS = 12;
export const MAX_STAFF = 50;
export const MAX_BEST_OF = 21;
/** As many as 64 entrants play in one group. */
export const MAX_GROUP_MATCHES = 2016;
export const MAX_DESCRIPTION_LENGTH = 4000;
export const MAX_NOTE_LENGTH = 300;
