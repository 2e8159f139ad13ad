import { z } from 'zod';
import { FORMAT_KINDS } from './format';
import { atMost, id, name, optionalName, time } from './inputs';
import {
  MAX_ADVANCE,
  MAX_GROUPS,
  MAX_BEST_OF,
  MAX_DESCRIPTION_LENGTH,
  MAX_ENTRANTS,
  MAX_MEMBERS,
  MAX_TEAM_SIZE,
} from './limits';
import { APPOINTED_ROLES } from './roles';
import { ROUND_KEY } from './rounds';
import { HOST_RULES } from './rules';

const pin = z.object({ presetId: id, version: z.int().positive() }).nullable();

const rules = z.object({
  bestOf: z
    .int()
    .min(1)
    .max(MAX_BEST_OF)
    .refine((games) => games % 2 === 1, 'must be odd'),
  playAll: z.boolean(),
  firstMap: id.nullable(),
  presets: z.object({ map: pin, civ: pin }),
});
export type RulesInput = z.infer<typeof rules>;

const members = z.array(name).max(MAX_MEMBERS);
/** `account` names the captain's, or is empty. */
const entrant = z.object({ name, members, account: optionalName });
export type EntrantInput = z.infer<typeof entrant>;

const play = { hostRule: z.enum(HOST_RULES), teamSize: z.int().min(1).max(MAX_TEAM_SIZE), listed: z.boolean() };

export const tournamentDetails = z.object({
  name,
  description: z
    .string()
    .transform((text) =>
      text
        .replace(/\r\n?/g, '\n')
        .replace(/[^\P{Control}\n]|\p{Surrogate}/gu, ' ')
        .trim(),
    )
    .pipe(atMost(MAX_DESCRIPTION_LENGTH)),
  format: z.object({
    kind: z.enum(FORMAT_KINDS),
    groupCount: z.int().min(1).max(MAX_GROUPS),
    advance: z.int().min(1).max(MAX_ADVANCE),
    thirdPlace: z.boolean(),
    finalReset: z.boolean(),
  }),
  ...play,
});
export type TournamentDetails = z.infer<typeof tournamentDetails>;

export const tournamentOrder = tournamentDetails.extend({ rules });
export type TournamentOrder = z.infer<typeof tournamentOrder>;

/** A match on its own. Side `a` counts as the better seed. */
export const matchOrder = z.object({
  name: optionalName,
  sides: z.object({ a: entrant, b: entrant }),
  rules,
  startsAt: time.nullable(),
  ...play,
});
export type MatchOrder = z.infer<typeof matchOrder>;

export const tournamentCommand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('edit'), details: tournamentDetails }),
  z.object({ type: z.literal('set-rules'), rules }),
  z.object({
    type: z.literal('set-round'),
    round: z.string().regex(ROUND_KEY),
    rules: rules.nullable(),
    startsAt: time.nullable(),
  }),
  z.object({ type: z.literal('appoint'), account: name, role: z.enum(APPOINTED_ROLES) }),
  z.object({ type: z.literal('dismiss'), userId: id }),
  z.object({ type: z.literal('open-sign-ups'), open: z.boolean() }),
  z.object({ type: z.literal('sign-up'), name, members }),
  z.object({ type: z.literal('leave') }),
  z.object({ type: z.literal('add-entrants'), entrants: z.array(entrant).min(1) }),
  z.object({ type: z.literal('edit-entrant'), entrantId: id, entrant }),
  z.object({ type: z.literal('remove-entrant'), entrantId: id }),
  z.object({ type: z.literal('withdraw'), entrantId: id, withdrawn: z.boolean() }),
  z.object({ type: z.literal('seed'), order: z.array(id).max(MAX_ENTRANTS) }),
  z.object({ type: z.literal('shuffle') }),
  /** A new link for one entrant, whose earlier captain is locked out. */
  z.object({ type: z.literal('reissue-link'), entrantId: id }),
  /** A link for every entrant that has neither a captain nor a link. */
  z.object({ type: z.literal('issue-links') }),
  z.object({ type: z.literal('device-link') }),
  z.object({ type: z.literal('use-link'), token: id }),
  z.object({ type: z.literal('start') }),
  z.object({ type: z.literal('unstart') }),
  z.object({ type: z.literal('delete') }),
]);

export type TournamentCommand = z.infer<typeof tournamentCommand>;
export type CommandOf<T extends TournamentCommand['type']> = Extract<TournamentCommand, { type: T }>;

/** Given out once; only the token's hash is kept. */
export interface CaptainLink {
  entrantId: string;
  name: string;
  token: string;
}
