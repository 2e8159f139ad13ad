import type { Entry } from './log';
import type { Refusal } from './refusal';

/** The entries to append, which are none if the request changes nothing, or why the request is refused. */
export type Decision = { ok: true; entries: Entry[] } | { ok: false; refusal: Refusal };

export function accept(...entries: Entry[]): Decision {
  return { ok: true, entries };
}

export function refuse(refusal: Refusal): Decision {
  return { ok: false, refusal };
}
