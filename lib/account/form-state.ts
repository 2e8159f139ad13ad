import type { Limited } from '@/lib/rate-limits';
import type { CredentialProblems, Credentials } from './credentials';

/** A refusal that no one field is to blame for. */
export type FormProblem =
  | 'mismatch'
  | 'wrong-password'
  | 'wrong-code'
  | 'link-spent'
  | 'wrong-name'
  | 'too-many-tokens'
  | 'last-way-in'
  | 'rate-limited'
  /** The sign-in is too old for a sensitive act. */
  | 'stale'
  /** The page was drawn for an account other than the one that is signed in now. */
  | 'other-account'
  | 'not-offered'
  /** The visitor is not at the address to which a provider would send them back. */
  | 'other-address'
  | 'unreachable';

/** What a form gets back from its action. It never holds a password or a recovery code. */
export interface FormState {
  /** As it was typed, for a page without scripts. */
  name?: string;
  problems?: CredentialProblems;
  problem?: FormProblem;
  /** The site's own address, with `other-address`. */
  address?: string;
  /** With `rate-limited`. */
  limited?: Limited;
  done?: boolean;
  /** A new API token, for its one showing. */
  token?: { id: string; secret: string };
}

export type FormAction = (previous: FormState, form: FormData) => Promise<FormState>;

export function readText(form: FormData, field: string): string {
  const value = form.get(field);
  return typeof value === 'string' ? value : '';
}

export function readCredentials(form: FormData): Credentials {
  return { name: readText(form, 'name'), password: readText(form, 'password') };
}
