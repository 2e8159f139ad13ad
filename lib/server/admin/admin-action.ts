import { refresh } from 'next/cache';
import type { User } from '@/lib/account/user';
import type { AdminAction, Outcome } from '@/lib/admin/problem';
import type { Database } from '../db/open-database';
import { services } from '../services';
import { requireAdmin } from './require-admin';

/** A form's action that only an administrator can run. The page is drawn afresh after it. */
export function adminAction(act: (db: Database, admin: User, form: FormData) => Promise<Outcome>): AdminAction {
  return async (_previous, form) => {
    const outcome = await act(services().db, await requireAdmin(), form);
    refresh();
    return outcome;
  };
}
