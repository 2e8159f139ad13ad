import { z } from 'zod';
import { tidyName } from '@/lib/account/credentials';
import { describeIssue } from '@/lib/draft/requests';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { MAX_NOTE_LENGTH } from './limits';
import { refuse, type Refused } from './refusal';

/** One line of text. Control characters would break overlays and chat posts, or turn round the text that follows. */
export function oneLine(text: string): string {
  return tidyName(text.replace(/[\p{Control}\p{Surrogate}]/gu, ' ').replace(/[\p{Bidi_Control}\u200b]/gu, ''));
}

export function atMost(limit: number): z.ZodString {
  return z
    .string()
    .max(limit, { error: ({ input }) => `has ${String(input).length} characters; the limit is ${limit}` });
}

export const optionalName = z.string().transform(oneLine).pipe(atMost(MAX_NAME_LENGTH));
export const name = optionalName.refine((text) => text !== '', 'is empty');
export const note = z.string().transform(oneLine).pipe(atMost(MAX_NOTE_LENGTH));
export const id = z.string().regex(/^[^\0]{1,100}$/);

/** Milliseconds since 1970, within this century. */
export const time = z.int().min(Date.UTC(2000, 0), 'is before 2000').max(Date.UTC(2100, 0), 'is after 2099');

export function badRequest(error: z.ZodError): Refused {
  return refuse('bad-request', { problem: describeIssue(error) });
}
