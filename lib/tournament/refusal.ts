/** Each has a sentence in `tournament.refusal`. */
export type Refusal =
  | 'not-found'
  | 'not-allowed'
  | 'bad-request'
  | 'rate-limited'
  | 'maintenance'
  /** Somebody else changed the match first. */
  | 'stale'
  | 'not-open'
  | 'already-finished'
  | 'already-begun'
  | 'drafts-unfinished'
  | 'no-draft'
  | 'nothing-reported'
  | 'game-incomplete'
  | 'not-offered'
  | 'too-many-games'
  | 'impossible-score'
  | 'already-started'
  | 'not-started'
  | 'too-few-entrants'
  | 'too-many-entrants'
  | 'too-few-advance'
  | 'too-many-matches'
  | 'too-many-staff'
  | 'duplicate-names'
  | 'unknown-accounts'
  | 'already-captain'
  | 'captain-of-another'
  | 'no-cookies'
  | 'already-organiser'
  | 'no-preset'
  | 'sign-ups-closed'
  | 'sign-in-first'
  | 'link-spent';

export interface Refused {
  ok: false;
  refusal: Refusal;
  values?: Record<string, string | number>;
}

export function refuse(refusal: Refusal, values?: Refused['values']): Refused {
  return values ? { ok: false, refusal, values } : { ok: false, refusal };
}

export type Reply<T = object> = ({ ok: true } & T) | Refused;
