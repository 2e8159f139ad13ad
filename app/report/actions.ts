'use server';

import { readText } from '@/lib/account/form-state';
import type { Outcome } from '@/lib/admin/problem';
import { readTarget, REPORTABLE } from '@/lib/admin/target';
import { currentUser } from '@/lib/server/accounts/current-user';
import { fileReport } from '@/lib/server/admin/reports';
import { limitVisitor } from '@/lib/server/guards/limit-visitor';
import { services } from '@/lib/server/services';

/** Captains need no account, so neither does this. */
export async function sendReport(_previous: Outcome, form: FormData): Promise<Outcome> {
  const target = readTarget(REPORTABLE, Object.fromEntries(form));
  if (!target) return { problem: 'not-found' };
  const reporterId = (await currentUser())?.id;
  const limited = await limitVisitor('reports', reporterId);
  if (limited) return { problem: 'rate-limited', limited };
  return fileReport(services().db, { target, message: readText(form, 'message'), reporterId });
}
