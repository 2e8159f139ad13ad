'use server';

import { type CredentialsFormState, readCredentials } from '@/lib/account/credentials-form';
import { createUser } from '@/lib/server/accounts/create-user';
import { services } from '@/lib/server/services';
import { signIn } from '../sign-in/actions';

export async function signUp(previous: CredentialsFormState, form: FormData): Promise<CredentialsFormState> {
  const credentials = readCredentials(form);
  const created = await createUser(services().db, credentials);
  return created.ok ? signIn(previous, form) : { name: credentials.name, problems: created.problems };
}
