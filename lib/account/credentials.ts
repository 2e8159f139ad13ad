import { MAX_NAME_LENGTH } from '@/lib/limits';

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 1000;

export interface Credentials {
  name: string;
  password: string;
}

export type NameProblem = 'name-missing' | 'name-too-long' | 'name-unreadable' | 'name-has-controls' | 'name-taken';
export type PasswordProblem = 'password-missing' | 'password-too-short' | 'password-too-long' | 'password-is-name';

export interface CredentialProblems {
  name?: NameProblem;
  password?: PasswordProblem;
}

/** Characters that are never drawn, and the blank Braille cell, which passes for one. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** These would garble a log line, or turn round the text that follows the name. */
const CONTROLS = /[\p{Control}\p{Surrogate}\p{Bidi_Control}]/u;

/** The name as it is stored and shown. */
export function tidyName(typed: string): string {
  return typed.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** Names with the same key are one account: case, width, spacing and invisible characters make no difference. */
export function nameKey(typed: string): string {
  // JavaScript has no case folding. Down, up and down again comes to the same for ẞ, ß and ss, and for both sigmas.
  const folded = tidyName(typed).replace(INVISIBLE, '').normalize('NFKD').toLowerCase().toUpperCase().toLowerCase();
  return tidyName(folded.normalize('NFKC'));
}

export function nameProblem(typed: string): NameProblem | undefined {
  const name = tidyName(typed);
  if (!name) return 'name-missing';
  if ([...name].length > MAX_NAME_LENGTH) return 'name-too-long';
  if (CONTROLS.test(name)) return 'name-has-controls';
  if (!/[\p{Letter}\p{Number}]/u.test(nameKey(name))) return 'name-unreadable';
  return undefined;
}

export function passwordProblem({ name, password }: Credentials): PasswordProblem | undefined {
  const { length } = [...password];
  if (length === 0) return 'password-missing';
  if (length < MIN_PASSWORD_LENGTH) return 'password-too-short';
  if (length > MAX_PASSWORD_LENGTH) return 'password-too-long';
  if (nameKey(password) === nameKey(name)) return 'password-is-name';
  return undefined;
}

/** What is wrong with each field of a new account, or null if nothing is. */
export function checkNewCredentials(credentials: Credentials): CredentialProblems | null {
  const name = nameProblem(credentials.name);
  const password = passwordProblem(credentials);
  return name || password ? { name, password } : null;
}

/** Signing in asks only that both fields are filled in, so that stricter rules never lock out an older account. */
export function checkFilledIn(credentials: Credentials): CredentialProblems | null {
  const name = tidyName(credentials.name) ? undefined : 'name-missing';
  const password = credentials.password ? undefined : 'password-missing';
  return name || password ? { name, password } : null;
}

/** Leaves room for the number that tells namesakes apart. */
const BORROWED_NAME_LENGTH = MAX_NAME_LENGTH - 10;

/** A name from another site, made fit for an account here. Null if nothing readable is left of it. */
export function usableName(borrowed: string): string | null {
  const letters = [...tidyName(borrowed)].filter((letter) => !CONTROLS.test(letter));
  const name = tidyName(letters.slice(0, BORROWED_NAME_LENGTH).join(''));
  return nameProblem(name) ? null : name;
}
