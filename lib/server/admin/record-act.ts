import type { Act, Actor } from '@/lib/admin/act';
import type { Prisma } from '@/prisma/generated/client';

/** Call it in the transaction of the act, so that neither is stored without the other. */
export async function recordAct(
  tx: Prisma.TransactionClient,
  actor: Actor,
  { type, subject = '', detail = '' }: Act,
): Promise<void> {
  const by = actor === 'command-line' ? {} : { actorId: actor.id, actorName: actor.name };
  await tx.adminAct.create({ data: { ...by, type, subject, detail }, select: { id: true } });
}
