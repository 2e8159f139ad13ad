'use server';

import { redirect } from 'next/navigation';
import { nameKey, passwordProblem } from '@/lib/account/credentials';
import { readText } from '@/lib/account/form-state';
import { parseProvider } from '@/lib/account/provider';
import { createApiToken, revokeApiToken } from '@/lib/server/accounts/api-tokens';
import { authenticate } from '@/lib/server/accounts/authenticate';
import { changePassword, endAllSessions, renameUser } from '@/lib/server/accounts/change-account';
import { handOverCode } from '@/lib/server/accounts/code-handover';
import { deleteUser } from '@/lib/server/accounts/delete-user';
import { unlinkIdentity } from '@/lib/server/accounts/identities';
import { ownerAction, sensitiveAction } from '@/lib/server/accounts/owner-action';
import { offeredProviders } from '@/lib/server/accounts/provider-settings';
import { beginTrip } from '@/lib/server/accounts/provider-trip';
import { issueRecoveryCode } from '@/lib/server/accounts/recovery';
import { endSession, startSession } from '@/lib/server/accounts/session';
import { limitGuess } from '@/lib/server/guards/limit-visitor';
import { services } from '@/lib/server/services';

export const confirmWithPassword = ownerAction(async ({ id, name }, form) => {
  const { limited, opened: admission } = await limitGuess('password', name, () =>
    authenticate(services().db, { name, password: readText(form, 'password') }),
  );
  if (limited) return { problem: 'rate-limited', limited };
  if (admission?.id !== id) return { problem: 'wrong-password' };
  await startSession(admission);
  return { done: true };
});

export const confirmWithProvider = ownerAction((account, form) =>
  beginTrip(parseProvider(form.get('provider')), { purpose: 'confirm', account }),
);

export const rename = sensitiveAction(async ({ id }, form) => {
  const name = readText(form, 'name');
  const problem = await renameUser(services().db, id, name);
  return problem ? { name, problems: { name: problem } } : { done: true };
});

export const setPassword = sensitiveAction(async (session, form) => {
  const password = readText(form, 'password');
  const problem = passwordProblem({ name: session.name, password });
  if (problem) return { problems: { password: problem } };
  await startSession((await changePassword(services().db, session, password)) ?? redirect('/sign-in?next=/account'));
  return { done: true };
});

export const renewRecoveryCode = sensitiveAction(async ({ id }) =>
  handOverCode(id, await issueRecoveryCode(services().db, id), '/account'),
);

export const link = sensitiveAction((account, form) =>
  beginTrip(parseProvider(form.get('provider')), { purpose: 'link', account }),
);

export const unlink = sensitiveAction(async ({ id }, form) => {
  const { db, settings } = services();
  const provider = parseProvider(form.get('provider'));
  if (!provider) return { problem: 'not-offered' };
  const unlinked = await unlinkIdentity(db, { userId: id, provider, offered: offeredProviders(settings.providers) });
  // Leaves behind a query that says the provider was just linked.
  return unlinked ? redirect('/account') : { problem: 'last-way-in' };
});

export const createToken = sensitiveAction(async ({ id }, form) => {
  const name = readText(form, 'name');
  const created = await createApiToken(services().db, { userId: id, name });
  if (created.ok) return { done: true, token: { id: created.id, secret: created.token } };
  const { problem } = created;
  return problem === 'too-many-tokens' ? { name, problem } : { name, problems: { name: problem } };
});

export const revokeToken = ownerAction(async ({ id }, form) => {
  await revokeApiToken(services().db, { userId: id, id: readText(form, 'token') });
  return { done: true };
});

export const signOutEverywhere = ownerAction(async ({ id }) => {
  await endAllSessions(services().db, id);
  await endSession();
  redirect('/sign-in?after=signed-out');
});

export const deleteAccount = sensitiveAction(async ({ id, name }, form) => {
  if (nameKey(readText(form, 'name')) !== nameKey(name)) return { problem: 'wrong-name' };
  await deleteUser(services().db, id);
  await endSession();
  redirect('/sign-in?after=deleted');
});
