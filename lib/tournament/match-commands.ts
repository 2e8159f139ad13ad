import { z } from 'zod';
import { MAX_BEST_OF, MAX_TEAM_SIZE } from './limits';
import { id, note, time } from './inputs';
import { DRAFT_KINDS } from './rules';
import { SLOTS } from './slot';

const slot = z.enum(SLOTS);
const optionId = z.string().max(1000);
const civs = z.array(optionId).max(MAX_TEAM_SIZE);
const wins = z.int().min(0).max(MAX_BEST_OF);
const revision = z.int().nonnegative();

const game = z.object({ map: optionId.nullable(), civs: z.object({ a: civs, b: civs }), winner: slot });
export type GameInput = z.infer<typeof game>;

const ruling = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('score'), score: z.object({ a: wins, b: wins }) }),
  z.object({ kind: z.literal('forfeit'), by: z.enum([...SLOTS, 'both']) }),
]);

export const matchCommand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('report'), revision, game }),
  z.object({ type: z.literal('confirm'), revision, game }),
  z.object({ type: z.literal('dispute'), revision, reason: note }),
  z.object({ type: z.literal('concede'), revision }),
  z.object({ type: z.literal('choose-host'), host: slot }),
  /** A referee's word on the next game. Null throws the reports out. */
  z.object({ type: z.literal('decide'), revision, game: game.nullable() }),
  z.object({
    type: z.literal('rule'),
    revision,
    games: z.array(game).max(MAX_BEST_OF),
    ruling: ruling.nullable(),
    note,
    /** From the preview that a correction is first answered with. */
    consent: id.optional(),
  }),
  z.object({ type: z.literal('redraft'), kind: z.enum(DRAFT_KINDS), draftId: id }),
  z.object({ type: z.literal('schedule'), time: time.nullable() }),
  z.object({ type: z.literal('feature'), on: z.boolean() }),
]);

export type MatchCommand = z.infer<typeof matchCommand>;
export type SeriesCommand = Exclude<MatchCommand, { type: 'schedule' | 'feature' }>;
