import { z } from 'zod';
import { RESULTS } from './frame';

export const markRequest = z.object({
  draftId: z.string().regex(/^\w{1,100}$/),
  refereeToken: z.string().max(200),
  turn: z.int().nonnegative(),
  result: z.enum(RESULTS).nullable(),
});
export type MarkRequest = z.infer<typeof markRequest>;

/** Each has a sentence in `overlay.marks.refusal`. */
export type MarkRefusal = 'bad-request' | 'not-found' | 'not-referee' | 'of-a-match' | 'not-a-pick' | 'too-many';

export type MarkReply = { ok: true } | { ok: false; refusal: MarkRefusal };
