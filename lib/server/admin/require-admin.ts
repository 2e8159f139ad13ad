import { notFound } from 'next/navigation';
import { cache } from 'react';
import type { User } from '@/lib/account/user';
import { currentUser } from '../accounts/current-user';
import { services } from '../services';

/** The right is read from the database on each request, so that revoking it takes effect at once. */
export const currentAdmin = cache(async (): Promise<User | null> => {
  const user = await currentUser();
  return user && (await services().db.user.count({ where: { id: user.id, admin: true } })) > 0 ? user : null;
});

/** The first line of every administration page and action. A layout does not protect its pages. */
export async function requireAdmin(): Promise<User> {
  return (await currentAdmin()) ?? notFound();
}
