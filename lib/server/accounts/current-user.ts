import { getServerSession } from 'next-auth';
import { redirect } from 'next/navigation';
import { cache } from 'react';
import { FRESH_MINUTES } from '@/lib/account/account-overview';
import { accountPageHref } from '@/lib/account/return-path';
import type { User } from '@/lib/account/user';
import { authOptions } from './auth-options';
import type { Admission } from './session';

export interface Session extends User, Admission {
  /** Whether the owner proved who they are lately enough for a sensitive act. */
  fresh: boolean;
}

export const currentSession = cache(async (): Promise<Session | null> => {
  const { user, epoch = 0, signedInAt = 0 } = (await getServerSession(authOptions)) ?? {};
  return user ? { ...user, sessionEpoch: epoch, fresh: Date.now() - signedInAt < FRESH_MINUTES * 60_000 } : null;
});

/** Sends a visitor who is signed out to sign in, and from there to the path `returnTo`. */
export async function requireSession(returnTo: string): Promise<Session> {
  return (await currentSession()) ?? redirect(accountPageHref('/sign-in', returnTo));
}

/** Who is signed in. A session that was ended elsewhere, or whose account is gone, counts as signed out. */
export async function currentUser(): Promise<User | null> {
  const session = await currentSession();
  return session && { id: session.id, name: session.name };
}

/** As `requireSession`, for callers that need only the user. */
export async function requireUser(returnTo: string): Promise<User> {
  const { id, name } = await requireSession(returnTo);
  return { id, name };
}
