'use server';

import { type FormState, readCredentials } from '@/lib/account/form-state';
import { returnPath } from '@/lib/account/return-path';
import { handOverCode } from '@/lib/server/accounts/code-handover';
import { createUser } from '@/lib/server/accounts/create-user';
import { issueRecoveryCode } from '@/lib/server/accounts/recovery';
import { startSession } from '@/lib/server/accounts/session';
import { limitVisitor } from '@/lib/server/guards/limit-visitor';
import { services } from '@/lib/server/services';

export async function signUp(_previous: FormState, form: FormData): Promise<FormState> {
  const { db } = services();
  const credentials = readCredentials(form);
  const limited = await limitVisitor('sign-ups');
  if (limited) return { name: credentials.name, problem: 'rate-limited', limited };
  const created = await createUser(db, credentials);
  if (!created.ok) return { name: credentials.name, problems: created.problems };
  const { id } = created.user;
  await startSession({ id, sessionEpoch: 0 });
  return handOverCode(id, await issueRecoveryCode(db, id), returnPath(form.get('next')));
}
