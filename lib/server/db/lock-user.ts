import type { Prisma } from '@/prisma/generated/client';

/** Makes the transactions of one user take turns on PostgreSQL, as all do on SQLite. Call it first. */
export async function lockUser(tx: Prisma.TransactionClient, id: string): Promise<void> {
  await tx.user.updateMany({ where: { id }, data: { sessionEpoch: { increment: 0 } } });
}
