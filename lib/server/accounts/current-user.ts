import { getServerSession } from 'next-auth';
import { redirect } from 'next/navigation';
import { cache } from 'react';
import type { User } from '@/lib/account/user';
import { services } from '../services';
import { authOptions } from './auth-options';

/** Who is signed in. A session whose account is gone counts as signed out. */
export const currentUser = cache(async (): Promise<User | null> => {
  const id = (await getServerSession(authOptions))?.userId;
  return id ? services().db.user.findUnique({ where: { id }, select: { id: true, name: true } }) : null;
});

/** Sends a visitor who is signed out to sign in, and from there to the path `returnTo`. */
export async function requireUser(returnTo: string): Promise<User> {
  return (await currentUser()) ?? redirect(`/sign-in?${new URLSearchParams({ next: returnTo })}`);
}
