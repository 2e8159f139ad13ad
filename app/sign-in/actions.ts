'use server';

import { redirect, RedirectType } from 'next/navigation';
import { checkFilledIn, passwordProblem } from '@/lib/account/credentials';
import { type FormState, readCredentials, readText } from '@/lib/account/form-state';
import { parseProvider } from '@/lib/account/provider';
import { returnPath } from '@/lib/account/return-path';
import { authenticate } from '@/lib/server/accounts/authenticate';
import { handOverCode } from '@/lib/server/accounts/code-handover';
import { beginTrip } from '@/lib/server/accounts/provider-trip';
import { issueRecoveryCode, recoverAccount } from '@/lib/server/accounts/recovery';
import { endSession, startSession } from '@/lib/server/accounts/session';
import { spendResetLink } from '@/lib/server/admin/reset-link';
import { limitGuess } from '@/lib/server/guards/limit-visitor';
import { services } from '@/lib/server/services';

export async function signIn(_previous: FormState, form: FormData): Promise<FormState> {
  const credentials = readCredentials(form);
  const problems = checkFilledIn(credentials);
  if (problems) return { name: credentials.name, problems };
  const { limited, opened: admission } = await limitGuess('password', credentials.name, () =>
    authenticate(services().db, credentials),
  );
  if (limited) return { name: credentials.name, problem: 'rate-limited', limited };
  if (!admission) return { name: credentials.name, problem: 'mismatch' };
  await startSession(admission);
  redirect(returnPath(form.get('next')), RedirectType.replace);
}

export async function signInWithProvider(_previous: FormState, form: FormData): Promise<FormState> {
  return beginTrip(parseProvider(form.get('provider')), { purpose: 'sign-in', next: returnPath(form.get('next')) });
}

export async function recover(_previous: FormState, form: FormData): Promise<FormState> {
  const credentials = readCredentials(form);
  const problems = { name: checkFilledIn(credentials)?.name, password: passwordProblem(credentials) };
  if (problems.name || problems.password) return { name: credentials.name, problems };
  const { limited, opened: recovered } = await limitGuess('code', credentials.name, () =>
    recoverAccount(services().db, { ...credentials, code: readText(form, 'code') }),
  );
  if (limited) return { name: credentials.name, problem: 'rate-limited', limited };
  if (!recovered) return { name: credentials.name, problem: 'wrong-code' };
  await startSession(recovered);
  // The account page shows any link or token that an intruder has left behind.
  return handOverCode(recovered.id, recovered.code, '/account');
}

export async function resetPassword(_previous: FormState, form: FormData): Promise<FormState> {
  const { db } = services();
  const outcome = await spendResetLink(db, { token: readText(form, 'token'), password: readText(form, 'password') });
  if (outcome === 'link-spent') return { problem: outcome };
  if (typeof outcome === 'string') return { problems: { password: outcome } };
  await startSession(outcome);
  // The old code is lost, or is in the wrong hands.
  return handOverCode(outcome.id, await issueRecoveryCode(db, outcome.id), '/account');
}

export async function signOut(): Promise<FormState> {
  await endSession();
  redirect('/');
}
