import { passwordProblem, type PasswordProblem } from '@/lib/account/credentials';
import type { Actor } from '@/lib/admin/act';
import { ADMIN_LIMITS, type Outcome } from '@/lib/admin/problem';
import { hashPassword } from '../accounts/password-hash';
import type { Admission } from '../accounts/session';
import type { Database } from '../db/open-database';
import { hashToken, newToken } from '../tokens';
import { changeAccount } from './accounts';
import { recordAct } from './record-act';

const HOUR_MS = 60 * 60 * 1000;

/** The link is in the outcome and nowhere else. Any earlier one stops working. */
export function makeResetLink(db: Database, actor: Actor, userId: string, publicUrl: string): Promise<Outcome> {
  return changeAccount(db, userId, async (tx, { name, admin, suspension, sessionEpoch }) => {
    // Otherwise one administrator could act under another's name.
    if (admin && actor !== 'command-line') return { problem: 'is-administrator' };
    if (suspension !== null) return { problem: 'is-suspended' };
    const token = newToken();
    const expiresAt = new Date(Date.now() + ADMIN_LIMITS.resetHours * HOUR_MS);
    await tx.resetLink.deleteMany({ where: { userId } });
    await tx.resetLink.create({ data: { userId, hash: hashToken(token), sessionEpoch, expiresAt } });
    await recordAct(tx, actor, { type: 'reset-link-made', subject: name });
    // A browser sends the fragment to no server, so no log, proxy, referrer or link preview gets it.
    return { done: true, link: `${publicUrl}/sign-in/reset#${token}` };
  });
}

/** Sets a new password and ends every session. A password that will not do leaves the link unspent. */
export async function spendResetLink(
  db: Database,
  { token, password }: { token: string; password: string },
): Promise<Admission | PasswordProblem | 'link-spent'> {
  const where = { hash: hashToken(token), expiresAt: { gt: new Date() } };
  const link = await db.resetLink.findFirst({ where, include: { user: { select: { name: true } } } });
  if (!link) return 'link-spent';
  const problem = passwordProblem({ name: link.user.name, password });
  if (problem) return problem;

  const { userId: id, sessionEpoch } = link;
  const data = { passwordHash: await hashPassword(password), sessionEpoch: sessionEpoch + 1 };
  const { done } = await changeAccount(db, id, async (tx, user) => {
    const { count } = await tx.resetLink.deleteMany({ where });
    if (count === 0 || user.sessionEpoch !== sessionEpoch) return {};
    await tx.user.updateMany({ where: { id }, data });
    return { done: true };
  });
  return done ? { id, sessionEpoch: data.sessionEpoch } : 'link-spent';
}
