import { z } from 'zod';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { CHOICE_ACTIONS, SIDES } from '@/lib/preset/preset';
import { MAX_ADDED_SECONDS, MAX_REASON_LENGTH, type RefereeAct } from './referee';

/** Line breaks and other control characters would let a name break the layout of overlays and chat posts. */
export const captainName = z
  .string()
  .transform((name) => name.replace(/[\p{Cc}\s]+/gu, ' ').trim())
  .pipe(
    z.string().max(MAX_NAME_LENGTH, {
      error: ({ input }) => `has ${String(input).length} characters; the limit is ${MAX_NAME_LENGTH}`,
    }),
  );

export const seatToken = z.string().min(22, 'must have at least 22 random characters').max(200);

export const handshake = z.object({
  draftId: z.string().max(100),
  seatToken: z.string().max(200).optional(),
  refereeToken: z.string().max(200).optional(),
  answersProbes: z.boolean().optional(),
});

export const claimRequest = z.object({
  side: z.enum(SIDES),
  name: captainName,
  invitation: z.string().max(200).optional(),
  seatToken: seatToken.optional(),
});

export const chooseRequest = z.object({
  turn: z.int().nonnegative(),
  option: z.string(),
  action: z.enum(CHOICE_ACTIONS).optional(),
});

export const renameRequest = z.object({ name: captainName });

export const refereeAct: z.ZodType<RefereeAct> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('pause') }),
  z.object({ type: z.literal('resume') }),
  z.object({ type: z.literal('add-time'), seconds: z.int().min(1).max(MAX_ADDED_SECONDS) }),
  z.object({ type: z.literal('undo'), keep: z.int().nonnegative(), of: z.int(), confirmed: z.boolean().optional() }),
  chooseRequest.extend({ type: z.literal('enter') }),
  z.object({ type: z.literal('reissue'), side: z.enum(SIDES) }),
  z.object({ type: z.literal('abort'), reason: z.string().trim().max(MAX_REASON_LENGTH).optional() }),
]);

/** The first thing wrong with a request, as "field: what". */
export function describeIssue({ issues: [issue] }: z.ZodError): string {
  return [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ');
}
