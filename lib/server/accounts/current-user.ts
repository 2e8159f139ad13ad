import { getServerSession } from 'next-auth';
import { redirect } from 'next/navigation';
import { cache } from 'react';
import { accountPageHref } from '@/lib/account/return-path';
import type { User } from '@/lib/account/user';
import { authOptions } from './auth-options';

/** Who is signed in. A session whose account is gone counts as signed out. */
export const currentUser = cache(async (): Promise<User | null> => (await getServerSession(authOptions))?.user ?? null);

/** Sends a visitor who is signed out to sign in, and from there to the path `returnTo`. */
export async function requireUser(returnTo: string): Promise<User> {
  return (await currentUser()) ?? redirect(accountPageHref('/sign-in', returnTo));
}
