import type { Refused } from '@/lib/draft/protocol';
import { codesOf, type Refusal } from '@/lib/draft/refusal';
import { messages } from '@/messages/en';

/** A refusal as it goes over a socket: its name, its codes and an English sentence. */
export function refused(refusal: Refusal, detail?: string): Refused {
  const sentence = messages.draft.refusals[refusal];
  return { ok: false, refusal, ...codesOf(refusal), message: detail ? `${sentence} (${detail})` : sentence };
}
