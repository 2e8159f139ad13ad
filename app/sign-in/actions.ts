'use server';

import { redirect, RedirectType } from 'next/navigation';
import { checkFilledIn } from '@/lib/account/credentials';
import { type CredentialsFormState, readCredentials } from '@/lib/account/credentials-form';
import { returnPath } from '@/lib/account/return-path';
import { endSession, startSession } from '@/lib/server/accounts/session';

export async function signIn(_previous: CredentialsFormState, form: FormData): Promise<CredentialsFormState> {
  const credentials = readCredentials(form);
  const problems = checkFilledIn(credentials);
  if (problems) return { name: credentials.name, problems };
  if (!(await startSession(credentials))) return { name: credentials.name, mismatch: true };
  redirect(returnPath(form.get('next')), RedirectType.replace);
}

export async function signOut(): Promise<void> {
  await endSession();
  redirect('/');
}
