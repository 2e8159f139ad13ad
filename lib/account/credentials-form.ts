import type { CredentialProblems, Credentials } from './credentials';

/** What a refused form gets back. It never holds the password. */
export interface CredentialsFormState {
  name: string;
  problems?: CredentialProblems;
  /** The name and password match no account. */
  mismatch?: boolean;
}

export function readCredentials(form: FormData): Credentials {
  const text = (field: string): string => {
    const value = form.get(field);
    return typeof value === 'string' ? value : '';
  };
  return { name: text('name'), password: text('password') };
}
