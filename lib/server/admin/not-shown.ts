import { notFound, redirect } from 'next/navigation';
import { reviewPath, type HideableKind, type Target } from '@/lib/admin/target';
import { currentUser } from '../accounts/current-user';
import { services } from '../services';
import { findTarget } from './find-target';
import { getHiding } from './hiding';
import { currentAdmin } from './require-admin';

/** For a page that has nothing to show. If that is because it is hidden, its owner and administrators are told. */
export async function notShown(target: Target<HideableKind>): Promise<never> {
  const { db } = services();
  const user = await currentUser();
  if (target.kind === 'draft' && (await currentAdmin()) && (await findTarget(db, target))) redirect(reviewPath(target));
  if (user && (await getHiding(db, target, user.id))) redirect('/account/hidden');
  notFound();
}
