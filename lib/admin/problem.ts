import type { Limited } from '../rate-limits';

/** Why an administrator's act, or a report, was refused. Each has a sentence under `admin.problems`. */
export type AdminProblem =
  | 'not-found'
  | 'no-account'
  | 'text-missing'
  | 'text-too-long'
  | 'title-too-long'
  | 'already-hidden'
  | 'not-hidden'
  | 'already-closed'
  | 'no-preset'
  | 'already-featured'
  | 'too-many-featured'
  | 'is-administrator'
  | 'is-suspended'
  | 'not-suspended'
  /** The sign-in is too old for a sensitive act. */
  | 'stale'
  | 'rate-limited'
  | 'unreachable';

/** What an act answers, and so what its form gets back. */
export interface Outcome {
  done?: boolean;
  problem?: AdminProblem;
  limited?: Limited;
  /** A new password-reset link, for its one showing. */
  link?: string;
}

export type AdminAction = (previous: Outcome, form: FormData) => Promise<Outcome>;

export const DONE: Outcome = { done: true };

export const ADMIN_LIMITS = { maxText: 2000, maxTitle: 100, maxFeatured: 100, resetHours: 24 };

/** For a reason, a report or an alert. */
export function textProblem(text: string): AdminProblem | undefined {
  if (!text.trim()) return 'text-missing';
  // A browser counts a line break as one character, and sends two.
  return text.replaceAll('\r\n', '\n').length > ADMIN_LIMITS.maxText ? 'text-too-long' : undefined;
}
