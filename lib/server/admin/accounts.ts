import { nameKey } from '@/lib/account/credentials';
import type { Actor } from '@/lib/admin/act';
import { paged, type Paged } from '@/lib/admin/paging';
import { DONE, textProblem, type AdminProblem, type Outcome } from '@/lib/admin/problem';
import type { Prisma } from '@/prisma/generated/client';
import { lockUser } from '../db/lock-user';
import type { Database } from '../db/open-database';
import { recordAct } from './record-act';

const LISTED = { id: true, name: true, admin: true, suspension: true, createdAt: true } as const;

export type ListedAccount = Prisma.UserGetPayload<{ select: typeof LISTED }>;

export const ACCOUNT_FILTERS = ['all', 'administrators', 'suspended'] as const;
export type AccountFilter = (typeof ACCOUNT_FILTERS)[number];

const FILTERS: Record<AccountFilter, Prisma.UserWhereInput> = {
  all: {},
  administrators: { admin: true },
  suspended: { suspension: { not: null } },
};

/** In the order of their names. `text` is a part of the name, or an id. */
export function searchAccounts(
  db: Database,
  { text = '', filter = 'all', page = 1 }: { text?: string; filter?: AccountFilter; page?: number },
): Promise<Paged<ListedAccount>> {
  // A backslash is an escape in PostgreSQL's patterns and not in SQLite's. "_" stands for any character in both.
  const contains = nameKey(text).replace(/[\\%]/g, '_');
  const where = { ...FILTERS[filter], OR: [{ id: text }, { nameKey: { contains } }] };
  return paged(page, (range) => db.user.findMany({ ...range, where, orderBy: { nameKey: 'asc' }, select: LISTED }));
}

/** Runs `act` in a transaction in which nothing else can change the account. */
export function changeAccount(
  db: Database,
  id: string,
  act: (tx: Prisma.TransactionClient, user: ListedAccount & { sessionEpoch: number }) => Promise<Outcome>,
): Promise<Outcome> {
  return db.$transaction(async (tx): Promise<Outcome> => {
    await lockUser(tx, id);
    const user = await tx.user.findUnique({ where: { id }, select: { ...LISTED, sessionEpoch: true } });
    return user ? act(tx, user) : { problem: 'no-account' };
  });
}

/** Only the command line does this, so that a stolen session cannot make its thief an administrator for good. */
export function setAdministrator(db: Database, id: string, admin: boolean): Promise<Outcome> {
  return changeAccount(db, id, async (tx, user) => {
    if (admin && user.suspension !== null) return { problem: 'is-suspended' };
    if (user.admin === admin) return DONE;
    await tx.user.updateMany({ where: { id }, data: { admin } });
    // Whoever holds a link that was made for an ordinary account must not get an administrator's with it.
    await tx.resetLink.deleteMany({ where: { userId: id } });
    await recordAct(tx, 'command-line', { type: admin ? 'admin-made' : 'admin-revoked', subject: user.name });
    return DONE;
  });
}

function whyNotSuspend({ admin, suspension }: ListedAccount): AdminProblem | undefined {
  if (admin) return 'is-administrator';
  return suspension === null ? undefined : 'is-suspended';
}

/** Ends the account's sessions, API tokens and reset link for good. What it has made stays. */
export function suspendAccount(db: Database, actor: Actor, id: string, reason: string): Promise<Outcome> {
  return changeAccount(db, id, async (tx, user) => {
    const problem = whyNotSuspend(user) ?? textProblem(reason);
    if (problem) return { problem };
    await tx.user.updateMany({ where: { id }, data: { suspension: reason.trim(), sessionEpoch: { increment: 1 } } });
    await tx.apiToken.deleteMany({ where: { userId: id } });
    await tx.resetLink.deleteMany({ where: { userId: id } });
    await recordAct(tx, actor, { type: 'suspended', subject: user.name, detail: reason.trim() });
    return DONE;
  });
}

export function liftSuspension(db: Database, actor: Actor, id: string): Promise<Outcome> {
  return changeAccount(db, id, async (tx, user) => {
    if (user.suspension === null) return { problem: 'not-suspended' };
    await tx.user.updateMany({ where: { id }, data: { suspension: null } });
    await recordAct(tx, actor, { type: 'suspension-lifted', subject: user.name });
    return DONE;
  });
}
